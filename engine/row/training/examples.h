// Self-play games turned into what the network is taught: the lines of each position, its value and
// its best move.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "row/board.h"
#include "training/samples.h"

namespace flipfive::row {

struct ExamplePoint {
  std::array<uint16_t, 4> own;  // features of the side to move
  std::array<uint16_t, 4> other;
  std::array<uint8_t, 2> offsets;  // from the last two moves
};

struct Example {
  size_t first_point = 0;
  int points = 0;
  int moves = 0;    // the first points are the moves to choose among
  int best = -1;    // which of them, if the position teaches a move
  float value = 0;  // the expected score of the side to move, from 0 to 1
};

/// Whether a position's value includes what followed from moves that were not the best.
enum class Slips : uint8_t { kIgnored, kCount };

class Examples {
 public:
  explicit Examples(Slips slips) : slips_(slips) {}

  /// Adds the positions of a game that a search would ask the network about.
  void add(const Sample& sample);
  void clear();

  std::vector<Example> positions;
  std::vector<ExamplePoint> points;

 private:
  void add_position(Board& board, const SamplePly& ply, float value);

  Slips slips_;
  std::array<FeatureFacts, kFeatures> facts_ = describe_features();
  std::map<std::string, Board> boards_;  // by variant, so that each keeps its table of shapes
};

}  // namespace flipfive::row
