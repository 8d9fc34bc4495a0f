#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/downgrade.hpp"
#include "engine/packed_board.hpp"

namespace twenty48 {

/// Turns a survival network's chance into points. For each sum of tiles it holds the final score of
/// the network's own games, had they been sure to survive the danger at hand.
struct Outlook {
  static constexpr Score sum_step = 64;
  static constexpr double score_unit = 64;

  std::array<std::uint16_t, 1024> final_scores{};

  /// The points that it takes to make these tiles from 2s.
  static double points_made(const Board& board) {
    double points = 0;
    for (const Tile tile : board.tiles())
      points += static_cast<double>(value_of(tile)) * (tile - 1);
    return points;
  }

  /// The points to come from `board` at a chance of 1.
  [[nodiscard]] double points_ahead(Board board) const {
    board = downgrade(board, largest_packed_tile);
    const Score sum = board.tile_sum();
    const auto score_at = [&](Score step) {
      return score_unit * final_scores[std::min<Score>(step, final_scores.size() - 1)];
    };
    const double low = score_at(sum / sum_step);
    const double rise = (score_at((sum / sum_step) + 1) - low) / sum_step;
    const double ahead = low + (rise * static_cast<double>(sum % sum_step)) - points_made(board);
    return std::max(ahead, static_cast<double>(sum));
  }
};

}  // namespace twenty48
