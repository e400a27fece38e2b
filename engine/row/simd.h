// The two vector operations that compilers do not find by themselves.
#pragma once

#include <cstdint>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace flipfive::row {

/// A bit for each of 16 bytes that is above `floor`. All are below 128.
inline uint64_t bytes_above(const void* bytes, int8_t floor) {
#if defined(__wasm_simd128__)
  return wasm_i8x16_bitmask(wasm_i8x16_gt(wasm_v128_load(bytes), wasm_i8x16_splat(floor)));
#elif defined(__SSE2__)
  const __m128i loaded = _mm_loadu_si128(static_cast<const __m128i*>(bytes));
  return _mm_movemask_epi8(_mm_cmpgt_epi8(loaded, _mm_set1_epi8(floor)));
#else
  uint64_t bits = 0;
  for (int i = 0; i < 16; ++i) bits |= uint64_t{static_cast<const int8_t*>(bytes)[i] > floor} << i;
  return bits;
#endif
}

/// The dot product of `weights` with the positive ones of `values`. It wraps on overflow.
template <int Count>
int32_t rectified_dot(const int16_t* values, const int16_t* weights) {
#if defined(__wasm_simd128__)
  v128_t sum = wasm_i32x4_splat(0);
  for (int i = 0; i < Count; i += 8) {
    const v128_t active = wasm_i16x8_max(wasm_v128_load(values + i), wasm_i16x8_splat(0));
    sum = wasm_i32x4_add(sum, wasm_i32x4_dot_i16x8(active, wasm_v128_load(weights + i)));
  }
  sum = wasm_i32x4_add(sum, wasm_i32x4_shuffle(sum, sum, 2, 3, 0, 1));
  return wasm_i32x4_extract_lane(wasm_i32x4_add(sum, wasm_i32x4_shuffle(sum, sum, 1, 0, 3, 2)), 0);
#else
  uint32_t sum = 0;
  for (int i = 0; i < Count; ++i) {
    const int16_t active = values[i] > 0 ? values[i] : int16_t{0};
    sum += static_cast<uint32_t>(active * weights[i]);
  }
  return static_cast<int32_t>(sum);
#endif
}

}  // namespace flipfive::row
