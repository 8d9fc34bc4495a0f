#pragma once

#include <span>

#include "rules/board.hpp"

namespace twenty48::cli {

struct GameResult {
  Score score = 0;
  std::uint64_t moves = 0;
  Tile top_tile = 0;
};

/// Prints the mean score with its 95% confidence interval, the tiles reached, and the speed.
void report_games(std::span<const GameResult> games, Size size, double seconds, bool json);

}  // namespace twenty48::cli
