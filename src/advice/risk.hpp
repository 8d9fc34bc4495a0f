#pragma once

#include "rules/board.hpp"
#include "rules/spawn.hpp"

namespace twenty48 {

/// How far `sure_risk` is asked to look, in moves, the slide included.
inline constexpr int risk_horizon = 4;

/// The exact chance that the game ends within `moves` moves of a slide, with the safest play.
double sure_risk(const Board& after, int moves, SpawnRule rule);

}  // namespace twenty48
