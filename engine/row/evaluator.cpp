#include "row/evaluator.h"

#include <cstring>
#include <numbers>
#include <utility>

#include "row/simd.h"

namespace flipfive::row {

namespace {

constexpr float kBitsPerNat = kBit * std::numbers::log2e_v<float>;
constexpr int kPolicyShift = 10;
constexpr int kMaxGap = 60 * kBit;

// As wide as the processor's vectors, and unsigned so that sums may wrap.
#if defined(__AVX512BW__)
constexpr int kLanes = 32;
#elif defined(__AVX2__)
constexpr int kLanes = 16;
#else
constexpr int kLanes = 8;
#endif
using Vector [[gnu::vector_size(2 * kLanes), gnu::may_alias]] = uint16_t;
using SignedVector [[gnu::vector_size(2 * kLanes)]] = int16_t;
constexpr int kVectors = kChannels / kLanes;

Vector* vectors(Channels& channels) { return reinterpret_cast<Vector*>(channels.data()); }
const Vector* vectors(const Channels& channels) {
  return reinterpret_cast<const Vector*>(channels.data());
}
Vector rectify(Vector values) {
  const auto as_signed = std::bit_cast<SignedVector>(values);
  return std::bit_cast<Vector>(as_signed > 0 ? as_signed : SignedVector{});
}
// White's embeddings are read with their halves exchanged.
constexpr int for_white(int vector) { return (vector + kVectors / 2) % kVectors; }

// Bounds a number before it becomes an integer.
float within(float value, float limit) {
  value = value < -limit ? -limit : value;
  return limit < value ? limit : value;
}

}  // namespace

Evaluator::Evaluator(const Board& board, const Network& network)
    : board_(board), points_(Board::kLogSize) {
  use(network);
}

void Evaluator::use(const Network& network) {
  if (std::exchange(network_, &network) == &network) return;
  constexpr Square kFrom = square_at(kNearby, kNearby);
  for (int age = 0; age < 2; ++age) {
    for (Square to = 0; to < kSquares; ++to) {
      const auto& biases = network_->heads.offset_biases[age];
      offset_biases_[age][kSquares + to - kFrom] =
          static_cast<int16_t>((biases[offset_index(kFrom, to)] - biases[0]) * kBitsPerNat);
    }
  }
}

void Evaluator::rebuild() {
  Pool& pool = pools_[0] = {.serial = board_.frame(0).serial};
  SquareSet squares = board_.empties();
  for (int ply = 1; ply <= board_.ply(); ++ply) squares.flip(board_.frame(ply).move);
  for (const Square square : squares) {
    Vector* point = vectors(points_[square] = {});
    for (int line = 0; line < 4; ++line) {
      const auto embedding = [&](Side side) {
        return vectors(network_->embeddings[feature_of(board_.spot(square).shape(side, line))]);
      };
      for (int i = 0; i < kVectors; ++i) {
        point[i] += embedding(Side::kBlack)[i] + embedding(Side::kWhite)[for_white(i)];
      }
    }
    for (int i = 0; i < kVectors; ++i) vectors(pool.sums)[i] += rectify(point[i]);
  }
}

void Evaluator::advance(int ply) {
  const Board::Frame& frame = board_.frame(ply);
  const Channels* const embeddings = network_->embeddings.data();
  const Board::Spot* const log = &board_.spot(0);
  Channels* const points = points_.data();

  Vector sums[kVectors];
  const Vector* covered = vectors(points[board_.version(frame.move)]);
  for (int i = 0; i < kVectors; ++i) {
    sums[i] = vectors(pools_[ply - 1].sums)[i] - rectify(covered[i]);
  }
  const int end = frame.log_end;
  for (int version = board_.frame(ply - 1).log_end; version < end; ++version) {
    const Board::Spot& spot = log[version];
    const auto embedding = [&](const Board::Spot& state, Side side) {
      return vectors(embeddings[feature_of(state.shape(side, spot.direction))]);
    };
    const Vector* old_black = embedding(log[spot.previous], Side::kBlack);
    const Vector* old_white = embedding(log[spot.previous], Side::kWhite);
    const Vector* new_black = embedding(spot, Side::kBlack);
    const Vector* new_white = embedding(spot, Side::kWhite);
    const Vector* before = vectors(points[spot.previous]);
    Vector* after = vectors(points[version]);
#pragma GCC unroll 16
    for (int i = 0; i < kVectors; ++i) {
      const Vector old = before[i];
      const Vector now =
          old + new_black[i] - old_black[i] + new_white[for_white(i)] - old_white[for_white(i)];
      after[i] = now;
      sums[i] += rectify(now) - rectify(old);
    }
  }
  for (int i = 0; i < kVectors; ++i) vectors(pools_[ply].sums)[i] = sums[i];
  pools_[ply].serial = frame.serial;
}

void Evaluator::catch_up() {
  int ply = board_.ply();
  while (ply >= 0 && pools_[ply].serial != board_.frame(ply).serial) --ply;
  while (ply++ < board_.ply()) ply == 0 ? rebuild() : advance(ply);
}

int Evaluator::value() {
  const uint64_t serial = board_.frame(board_.ply()).serial;
  if (serial == valued_serial_) return value_;
  catch_up();
  const int own = board_.turn() == Side::kBlack ? 0 : kHalf;
  for (const int half : {0, kHalf}) {
    const int16_t* sums = pools_[board_.ply()].sums.data() + (half ^ own);
    for (int i = 0; i < kHalf; ++i) {
      activations_.pooled[half + i] =
          static_cast<float>(static_cast<uint16_t>(sums[i])) * (kPoolScale / kEmbeddingScale);
    }
  }
  valued_serial_ = serial;
  value_ =
      static_cast<int>(within(activations_.run_value(network_->heads) * kValueScale, kMaxEstimate));
  return value_;
}

void Evaluator::rank(const SquareSet& moves, const MoveBonuses& bonuses, MoveQueue& queue) {
  value();
  activations_.run_policy(network_->heads);
  Channels weights;
  const int own = board_.turn() == Side::kBlack ? 0 : kHalf;
  for (const int half : {0, kHalf}) {
    int16_t* target = weights.data() + (half ^ own);
    for (int i = 0; i < kHalf; ++i) {
      constexpr float kScale = kBitsPerNat * (1 << kPolicyShift) / kEmbeddingScale;
      target[i] = static_cast<int16_t>(within(activations_.policy[half + i] * kScale, INT16_MAX));
    }
  }

  const int16_t* after_last = &offset_biases_[0][kSquares - board_.last_move(0)];
  const int16_t* after_own = &offset_biases_[1][kSquares - board_.last_move(1)];
  const Channels* const points = points_.data();
  std::array<int, kMaxSide * kMaxSide> logits;
  int count = 0;
  int best = INT32_MIN;
  for (const Square square : moves) {
    const int logit =
        (rectified_dot<kChannels>(points[board_.version(square)].data(), weights.data()) >>
         kPolicyShift) +
        after_last[square] + after_own[square] + bonuses[square];
    best = std::max(best, logit);
    logits[count] = logit;
    queue.keys_[count++] = square;
  }
  constexpr float kWhole = 1 << 16;  // chances are added as integers, which vectorises exactly
  int32_t total = 0;
  for (int i = 0; i < count; ++i) {
    const int gap = std::min(best - logits[i], kMaxGap);
    total += static_cast<int32_t>(power_of_two(-gap) * kWhole);
    queue.keys_[i] += gap * MoveQueue::kSquareRange;
  }
  queue.size_ = count;
  queue.taken_ = 0;
  queue.floor_ = 0;
  queue.least_surprise_ = logarithm(static_cast<float>(total) / kWhole);
}

}  // namespace flipfive::row
