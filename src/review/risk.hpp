#pragma once

#include <cstdint>

#include "advice/risk.hpp"
#include "rules/board.hpp"
#include "rules/spawn.hpp"

/// The chance of losing soon after a slide. Both come from the rules alone, with no network.
namespace twenty48 {

inline constexpr int casual_horizon = 30;

/// The share of `games` games that a casual player loses within `casual_horizon` moves. That player
/// takes whichever move scores most at once.
double casual_risk(const Board& after, SpawnRule rule, int games, std::uint64_t seed);

}  // namespace twenty48
