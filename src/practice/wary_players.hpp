#pragma once

#include "advice/players.hpp"

/// Simulated people on 4x4 who think of the next new tile. The coach's players do not, so a move
/// can seem right only because it keeps them from a trap that a person would see.
namespace twenty48 {

enum class Liking : std::uint8_t {
  /// Large tiles along a snake from the corner.
  snake,
  /// Rows and columns that rise or fall evenly, wherever the large tiles are.
  smooth,
};

/// The share of the games in which such a player lasts all the moves, the first of which is `move`.
double wary_safety_after(const Board& board, Direction move, SpawnRule rule, Liking liking,
                         const PlayOuts& play_outs);

}  // namespace twenty48
