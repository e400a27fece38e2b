// 128-bit vectors, and the few operations on them that the compilers' own operators lack.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace flipfive::othello {

using U8x16 [[gnu::vector_size(16)]] = uint8_t;
using I16x8 [[gnu::vector_size(16)]] = int16_t;
using U16x8 [[gnu::vector_size(16)]] = uint16_t;
using I32x4 [[gnu::vector_size(16)]] = int32_t;
using F32x4 [[gnu::vector_size(16)]] = float;
using U64x2 [[gnu::vector_size(16)]] = uint64_t;

template <class Vector>
Vector load(const void* first_lane) {
  Vector lanes;
  std::memcpy(&lanes, first_lane, sizeof lanes);
  return lanes;
}

/// Multiplies lane by lane and adds neighbouring products.
inline I32x4 dot_pairs(I16x8 a, I16x8 b) {
#if defined(__wasm_simd128__)
  return wasm_i32x4_dot_i16x8(v128_t(a), v128_t(b));
#elif defined(__SSE2__)
  return I32x4(_mm_madd_epi16(__m128i(a), __m128i(b)));
#else
  I32x4 sums{};
  for (int lane = 0; lane < 8; ++lane) sums[lane / 2] += a[lane] * b[lane];
  return sums;
#endif
}

/// The lanes of `low` and then of `high`, each clamped to 16 bits.
inline I16x8 narrow(I32x4 low, I32x4 high) {
#if defined(__wasm_simd128__)
  return I16x8(wasm_i16x8_narrow_i32x4(low, high));
#elif defined(__SSE2__)
  return I16x8(_mm_packs_epi32(__m128i(low), __m128i(high)));
#else
  I16x8 lanes{};
  for (int lane = 0; lane < 8; ++lane) {
    lanes[lane] = std::clamp<int>(lane < 4 ? low[lane] : high[lane - 4], INT16_MIN, INT16_MAX);
  }
  return lanes;
#endif
}

}  // namespace flipfive::othello
