#pragma once

#include <cstdint>
#include <unordered_map>

#include "rules/board.hpp"
#include "rules/spawn.hpp"

namespace twenty48 {

/// Exact values on tiny boards, by searching to the end of the game from any position.
class ExactValues {
 public:
  static constexpr int most_cells = 6;

  /// The points to come from a board after a slide. All boards given have one size.
  double value(const Board& after, SpawnRule rule);

 private:
  double search(const Board& after, SpawnRule rule);

  std::unordered_map<std::uint64_t, double> known_;
};

}  // namespace twenty48
