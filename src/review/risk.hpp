#pragma once

#include <cstdint>

#include "rules/board.hpp"
#include "rules/spawn.hpp"

/// The chance of losing soon after a slide. Both come from the rules alone, with no network.
namespace twenty48 {

/// How far `sure_risk` is asked to look, in moves, the slide included.
inline constexpr int risk_horizon = 4;

/// The exact chance that the game ends within `moves` moves, with the safest play.
double sure_risk(const Board& after, int moves, SpawnRule rule);

inline constexpr int casual_horizon = 30;

/// The share of `games` games that a casual player loses within `casual_horizon` moves. That player
/// takes whichever move scores most at once.
double casual_risk(const Board& after, SpawnRule rule, int games, std::uint64_t seed);

}  // namespace twenty48
