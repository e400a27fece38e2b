#include "othello/training/spread_fit.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "othello/tree_search.h"

namespace flipfive::othello {

namespace {

constexpr int kDeepest = 8;
constexpr int kMostEmptiesToSolve = 18;
constexpr size_t kTableBytes = 4 << 20;

class LeastSquares {
 public:
  using Terms = std::array<float, kSpreadTerms>;

  LeastSquares() {
    for (int i = 0; i < kSpreadTerms; ++i) rows_[i][i] = 1e-3;  // solvable however few the points
  }

  void add(const Terms& terms, double value) {
    for (int i = 0; i < kSpreadTerms; ++i) {
      for (int j = 0; j < kSpreadTerms; ++j) rows_[i][j] += terms[i] * terms[j];
      rows_[i].back() += terms[i] * value;
    }
  }

  // Gauss-Jordan elimination, which needs no pivoting on normal equations.
  Terms solve() {
    for (int pivot = 0; pivot < kSpreadTerms; ++pivot) {
      for (int i = 0; i < kSpreadTerms; ++i) {
        const double factor = i == pivot ? 0 : rows_[i][pivot] / rows_[pivot][pivot];
        for (int j = 0; j <= kSpreadTerms; ++j) rows_[i][j] -= factor * rows_[pivot][j];
      }
    }
    Terms weights{};
    for (int i = 0; i < kSpreadTerms; ++i) weights[i] = rows_[i].back() / rows_[i][i];
    return weights;
  }

 private:
  std::array<std::array<double, kSpreadTerms + 1>, kSpreadTerms> rows_{};
};

}  // namespace

void fit_spread(Model& model, std::span<const Example> examples) {
  // A normal variable's standard deviation over its mean size, which outliers disturb less.
  const double deviation_per_size = std::sqrt(std::numbers::pi / 2);
  const auto tree = std::make_unique<TreeSearch>(model, kTableBytes);
  Host host;
  Budget budget({}, host);
  LeastSquares fit;
  bool searched = false;
  for (const Example& example : examples) {
    const Node node = Node::of(example.board);
    if (node.empties < 10) continue;
    std::vector<std::pair<int, int>> values{{0, tree->evaluate(node)}};  // by depth
    const auto search = [&](int depth) {
      const Draft draft{static_cast<uint8_t>(depth), kCertain};
      const int value =
          tree->search_root(node, kNoSquare, draft, -kInfinity, kInfinity, budget).value;
      for (const auto& [shallow, guess] : values) {
        if (shallow != 0 && ((depth - shallow) % 2 != 0 || 2 * shallow > depth)) continue;
        fit.add(spread_terms(node.empties, shallow, depth),
                deviation_per_size * std::abs(value - guess) / (kDisc * kDiscsPerOutput));
      }
      values.emplace_back(depth, value);
    };
    for (int depth = 1; depth <= kDeepest; ++depth) search(depth);
    if (node.empties <= kMostEmptiesToSolve) search(node.empties);
    searched = true;
  }
  if (searched) model.spread = fit.solve();
}

}  // namespace flipfive::othello
