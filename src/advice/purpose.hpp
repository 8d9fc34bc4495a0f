#pragma once

#include <optional>

#include "advice/pattern.hpp"
#include "rules/spawn.hpp"

namespace twenty48 {

/// What a good move does for the tiles. Where it gives up the corner or the wall, this says so, and
/// says what is wrong with `rival`: the best move that would have kept more of them, if any does.
Finding purpose_of(const Board& board, Direction move, std::optional<Direction> rival,
                   SpawnRule rule);

/// The first half of that alone: nothing if the move keeps the corner and the wall.
std::optional<Finding> exception_for(const Board& board, Direction move,
                                     std::optional<Direction> rival, SpawnRule rule);

}  // namespace twenty48
