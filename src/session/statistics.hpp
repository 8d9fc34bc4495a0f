#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "record/record.hpp"

namespace twenty48 {

struct Statistics {
  std::uint64_t games = 0;
  std::uint64_t finished = 0;
  /// Of the finished games.
  Score mean_score = 0;
  /// For each tile, how many games hold it or a larger one.
  std::array<std::uint64_t, 64> reached{};
  /// The least time to the goal tile, unassisted and assisted; 0 if there is none.
  std::uint64_t best_time = 0;
  std::uint64_t best_assisted_time = 0;
};

/// Whether a game belongs in the statistics for this size and rule.
bool is_counted(const Header& game, Size size, SpawnRule rule);

Statistics statistics_of(std::span<const Header> games, Size size, SpawnRule rule);

}  // namespace twenty48
