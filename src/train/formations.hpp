#pragma once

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

/// A snake, as the general network plays it, on which the formation network serves or soon will.
Packed random_approach(Random& random);

}  // namespace twenty48
