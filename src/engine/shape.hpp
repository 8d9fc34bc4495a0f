#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <optional>
#include <vector>

#include "engine/packed_board.hpp"

namespace twenty48 {

inline constexpr int tuple_length = 6;

/// Six cells of a packed board. A network has one weight for each way to fill them.
using Tuple = std::array<Cell, tuple_length>;
using Quad = std::array<Cell, 4>;

/// The formation network trains on the tight stretches of a 4x4 game from a sum of 15,872 on. Its
/// tuples see tiles of 512 and more as all alike, so what it learns of one order of large tiles
/// holds for every order.
namespace formations {

inline constexpr Tile smallest_large_tile = 9;
inline constexpr int radix = smallest_large_tile + 1;
/// Each large tile makes play tighter, so up to four, five, and six or more each have their own
/// weights.
inline constexpr int stages = 3;

/// The lowest bit of each cell that holds 512 or more.
constexpr Packed large_cells(Packed board) {
  return (board >> 3U) & (board | (board >> 1U) | (board >> 2U)) & lowest_bit_of_cells;
}

/// The sum of a board's tiles.
inline std::uint32_t tile_sum(Packed board) {
  static constexpr auto pair_sums = [] {
    std::array<std::uint32_t, 256> sums{};
    for (Tile pair = 255; pair > 0; --pair) sums[pair] = value_of(pair % 16) + value_of(pair / 16);
    return sums;
  }();
  std::uint32_t sum = 0;
  for (unsigned shift = 0; shift < 64; shift += 8) sum += pair_sums[(board >> shift) & 0xffU];
  return sum;
}

/// The least sum that calls for five large tiles.
inline constexpr std::uint32_t first_sum = 8192 + 4096 + 2048 + 1024 + 512;
inline constexpr int fewest_large_tiles = 5;

/// Whether the sum of the tiles calls for five large ones, or did so 256 ago, which leaves time for
/// the chain of merges. No move changes the sum, so training cannot dodge the end of an episode.
constexpr bool covers_sum(std::uint32_t sum) {
  const auto is_tight = [](std::uint32_t each) {
    return std::popcount(each >> smallest_large_tile) >= fewest_large_tiles;
  };
  return sum >= first_sum && (is_tight(sum) || is_tight(sum - 256));
}

inline bool covers(Packed board) {
  // Such sums come with a tile of 4096 or more, and most boards are told by that alone.
  return ((board >> 3U) & (board >> 2U) & lowest_bit_of_cells) != 0 && covers_sum(tile_sum(board));
}

constexpr int stage_of(Packed board) {
  return std::clamp(count_cells(large_cells(board)) - 4, 0, stages - 1);
}

}  // namespace formations

/// What a network looks at.
struct Shape {
  Size size;
  /// How many kinds of cell it tells apart: empty, then each tile up to its largest.
  int radix = 0;
  std::vector<Tuple> tuples;
  /// Where a level of search finds more than the network promised, the share that it disbelieves.
  /// The best of many rough values is too high, and on 3x3 that costs more than the search gains.
  float doubt = 0;
  /// Only the formation network has these. They tell apart the large tiles that its tuples mask,
  /// and their weights come first.
  std::vector<Quad> quads{};

  [[nodiscard]] bool is_for_formations() const { return !quads.empty(); }
  [[nodiscard]] Tile largest_tile() const { return static_cast<Tile>(radix - 1); }
  [[nodiscard]] int tuple_radix() const { return is_for_formations() ? formations::radix : radix; }
  /// A block is the weights of one tuple that differ only in its last two cells.
  [[nodiscard]] std::size_t block_length() const {
    return static_cast<std::size_t>(tuple_radix()) * static_cast<std::size_t>(tuple_radix());
  }
  [[nodiscard]] std::size_t blocks() const {
    const std::size_t stages = is_for_formations() ? formations::stages : 1;
    return stages * tuples.size() * block_length() * block_length();
  }
  [[nodiscard]] std::size_t quad_weights() const {
    return quads.size() * static_cast<std::size_t>(radix * radix * radix * radix);
  }
  [[nodiscard]] std::size_t weights() const { return quad_weights() + (blocks() * block_length()); }
  /// The points that one step of a 16-bit weight stands for.
  [[nodiscard]] float unit() const { return static_cast<float>(value_of(largest_tile())) / 1024; }

  /// The same tuples on a board of `wanted`, which is this size or its transpose.
  [[nodiscard]] Shape on(Size wanted) const;
};

/// The shape of the network that serves `size`, which may be its transpose.
std::optional<Shape> shape_for(Size size);

Shape formation_shape();

/// `cell` in one of the board's mirror images and rotations; 4 to 7 swap rows and columns.
Cell image_of(Cell cell, Size size, unsigned symmetry);

}  // namespace twenty48
