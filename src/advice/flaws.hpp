#pragma once

#include <array>

#include "rules/board.hpp"

/// Flaws in how the tiles of one upright board stand. Each function finds the worst of its kind.
namespace twenty48 {

struct Flaw {
  /// The tile that suffers, which measures the harm; 0 if the board has no such flaw.
  Tile tile = 0;
  std::array<Cell, 3> cells{};
};

/// A small tile with only larger ones around it. Cells: that tile, and two that it lies between.
Flaw buried_tile_on(const Board& board);

/// Twins that one other tile keeps apart. Cells: the twins, and that tile.
Flaw split_pair_on(const Board& board);

/// A tile with a smaller one between it and the corner or the wall. Cells: the larger, the smaller.
Flaw broken_order_on(const Board& board);

/// A large tile that touches none as large. Cells: that tile, and the next larger one.
Flaw stray_tile_on(const Board& board);

}  // namespace twenty48
