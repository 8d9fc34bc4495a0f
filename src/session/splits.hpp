#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "record/record.hpp"

namespace twenty48 {

/// For each tile from `first_split_tile` up, the least time that it took in the player's own games
/// of this size and rule; 0 where there is none.
std::vector<std::uint64_t> best_splits(std::span<const Header> games, Size size, SpawnRule rule);

}  // namespace twenty48
