#pragma once

#include <array>

#include "advice/pattern.hpp"
#include "record/line.hpp"

namespace twenty48 {

/// How often the coach would have warned of each pattern, by the rules alone.
struct Habits {
  /// How many moves were looked at: the last few thousand at most.
  std::size_t moves = 0;
  /// In the order of `Pattern`.
  std::array<std::size_t, pattern_count> counts{};
};

/// Of the first `moves` moves. It makes no play-outs, so it is far quicker than a review.
Habits habits_of(const Line& line, std::size_t moves, SpawnRule rule);

}  // namespace twenty48
