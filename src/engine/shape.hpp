#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "engine/packed_board.hpp"

namespace twenty48 {

inline constexpr int tuple_length = 6;

/// Six cells of a packed board. A network has one weight for each way to fill them.
using Tuple = std::array<Cell, tuple_length>;

/// What a network looks at.
struct Shape {
  Size size;
  /// How many kinds of cell it tells apart: empty, then each tile up to its largest.
  int radix = 0;
  std::vector<Tuple> tuples;
  /// Where a level of search finds more than the network promised, the share that it disbelieves.
  /// The best of many rough values is too high, and on 3x3 that costs more than the search gains.
  float doubt = 0;

  [[nodiscard]] Tile largest_tile() const { return static_cast<Tile>(radix - 1); }
  /// A block is the weights of one tuple that differ only in its last two cells.
  [[nodiscard]] std::size_t block_length() const {
    return static_cast<std::size_t>(radix) * static_cast<std::size_t>(radix);
  }
  [[nodiscard]] std::size_t blocks() const {
    return tuples.size() * block_length() * block_length();
  }
  [[nodiscard]] std::size_t weights() const { return blocks() * block_length(); }
  /// The points that one step of a 16-bit weight stands for.
  [[nodiscard]] float unit() const { return static_cast<float>(value_of(largest_tile())) / 1024; }

  /// The same tuples on a board of `wanted`, which is this size or its transpose.
  [[nodiscard]] Shape on(Size wanted) const;
};

/// The shape of the network that serves `size`, which may be its transpose.
std::optional<Shape> shape_for(Size size);

/// `cell` in one of the board's mirror images and rotations; 4 to 7 swap rows and columns.
Cell image_of(Cell cell, Size size, unsigned symmetry);

}  // namespace twenty48
