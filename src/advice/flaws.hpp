#pragma once

#include <array>
#include <vector>

#include "rules/board.hpp"

/// Flaws in how the tiles of one upright board stand. Each function lists one kind, worst first.
namespace twenty48 {

struct Flaw {
  /// The tile that suffers, which measures the harm.
  Tile tile = 0;
  std::array<Cell, 3> cells{};
};

/// A small tile with only larger ones around it. Cells: that tile, and two that it lies between.
std::vector<Flaw> buried_tiles_on(const Board& board);

/// Twins that one other tile keeps apart. Cells: the twins, and that tile.
std::vector<Flaw> split_pairs_on(const Board& board);

/// A tile with a smaller one between it and the corner or the wall. Cells: the larger, the smaller.
std::vector<Flaw> broken_order_on(const Board& board);

/// A large tile that touches none as large. Cells: that tile, and the next larger one.
std::vector<Flaw> stray_tiles_on(const Board& board);

}  // namespace twenty48
