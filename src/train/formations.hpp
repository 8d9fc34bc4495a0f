#pragma once

#include <cstddef>

#include "engine/packed_board.hpp"

namespace twenty48 {

struct Formation {
  Packed board = 0;
  /// All four bits of each cell that holds a large tile.
  Packed cells = 0;
};

/// A 4x4 board as an expert might hold it: large tiles in a block, a snake or rows, mostly in
/// falling order, and a few small ones. Self-play alone settles on one formation and learns no
/// other.
Formation random_formation(Random& random);

/// Moves to the front those of the first `count` slides that shift no `held` tile, and returns how
/// many they are. The hold ends where none is left, or once a held tile has a twin to merge with.
std::size_t keep_formation(Packed board, Packed& held, PackedSlides& slides, std::size_t count);

}  // namespace twenty48
