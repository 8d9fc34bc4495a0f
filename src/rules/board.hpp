#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace twenty48 {

/// A tile's exponent: 0 is an empty cell, 1 is a 2, 11 is 2048.
using Tile = std::uint8_t;
/// A cell's place, counted row by row from the top left.
using Cell = std::uint8_t;
using Score = std::uint64_t;

/// The largest tile that input may hold: what a full 8x8 board of `z` tiles merges into.
/// Any score that grows from such tiles is still exact in a JavaScript number.
inline constexpr Tile largest_input_tile = 41;

constexpr Score value_of(Tile tile) { return tile == 0 ? 0 : Score{1} << tile; }

enum class Direction : std::uint8_t { left, right, up, down };

inline constexpr std::array directions{Direction::left, Direction::right, Direction::up,
                                       Direction::down};

constexpr std::string_view name_of(Direction direction) {
  constexpr std::array<std::string_view, 4> names{"left", "right", "up", "down"};
  return names[static_cast<std::size_t>(direction)];
}

/// One value for each direction.
template <typename T>
struct ByDirection {
  std::array<T, 4> values{};

  constexpr T& operator[](Direction direction) {
    return values[static_cast<std::size_t>(direction)];
  }
  constexpr const T& operator[](Direction direction) const {
    return values[static_cast<std::size_t>(direction)];
  }
  bool operator==(const ByDirection&) const = default;
};

struct Size {
  static constexpr int shortest = 2;
  static constexpr int longest = 8;

  int rows = 4;
  int columns = 4;

  [[nodiscard]] constexpr int cells() const { return rows * columns; }
  [[nodiscard]] constexpr Size transposed() const { return {columns, rows}; }
  [[nodiscard]] constexpr bool valid() const {
    return std::min(rows, columns) >= shortest && std::max(rows, columns) <= longest;
  }
  bool operator==(const Size&) const = default;
};

inline constexpr int most_cells = Size::longest * Size::longest;

/// The tile that wins on this size: in reach of a careful player, yet no gift.
constexpr Tile goal_of(Size size) {
  const int cells = size.cells();
  if (cells <= 9) return static_cast<Tile>(cells == 4 ? 4 : cells == 6 ? 6 : cells - 1);
  if (cells <= 16) return cells <= 10 ? 9 : cells <= 14 ? 10 : 11;
  return cells <= 21 ? 12 : cells <= 30 ? 13 : 14;
}

class Board {
 public:
  constexpr Board() = default;
  constexpr explicit Board(Size size) : size_(size) {}

  [[nodiscard]] constexpr Size size() const { return size_; }
  [[nodiscard]] constexpr std::span<Tile> tiles() { return std::span(tiles_).first(count()); }
  [[nodiscard]] constexpr std::span<const Tile> tiles() const {
    return std::span(tiles_).first(count());
  }

  constexpr Tile& operator[](int cell) { return tiles_[cell]; }
  constexpr Tile operator[](int cell) const { return tiles_[cell]; }
  constexpr Tile& operator[](int row, int column) { return tiles_[(row * size_.columns) + column]; }
  constexpr Tile operator[](int row, int column) const {
    return tiles_[(row * size_.columns) + column];
  }

  [[nodiscard]] constexpr int empty_cells() const {
    return static_cast<int>(std::ranges::count(tiles(), Tile{0}));
  }
  [[nodiscard]] constexpr Tile top_tile() const { return std::ranges::max(tiles()); }
  [[nodiscard]] constexpr Score tile_sum() const {
    Score sum = 0;
    for (const Tile tile : tiles()) sum += value_of(tile);
    return sum;
  }

  bool operator==(const Board&) const = default;

 private:
  [[nodiscard]] constexpr std::size_t count() const {
    return static_cast<std::size_t>(size_.cells());
  }

  Size size_;
  std::array<Tile, most_cells> tiles_{};
};

}  // namespace twenty48
