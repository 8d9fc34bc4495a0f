#include "rules/slide.hpp"

#include <algorithm>
#include <array>

namespace twenty48 {
namespace {

/// The rows or columns of a board, each starting at the wall that its tiles slide to.
struct Lines {
  int count;
  int length;
  int first;
  int across;
  int along;

  [[nodiscard]] Cell cell(int line, int place) const {
    return static_cast<Cell>(first + (line * across) + (place * along));
  }
};

Lines lines_of(Size size, Direction direction) {
  const auto [rows, columns] = size;
  if (direction == Direction::left) return {rows, columns, 0, columns, 1};
  if (direction == Direction::right) return {rows, columns, columns - 1, columns, -1};
  if (direction == Direction::up) return {columns, rows, 0, 1, columns};
  return {columns, rows, (rows - 1) * columns, 1, -columns};
}

std::array<Tile, Size::longest> read_line(const Board& board, const Lines& lines, int line) {
  std::array<Tile, Size::longest> tiles{};
  for (int place = 0; place < lines.length; ++place) tiles[place] = board[lines.cell(line, place)];
  return tiles;
}

}  // namespace

Score slide_line(std::span<Tile> line, std::span<Cell> destinations) {
  Score gained = 0;
  std::size_t filled = 0;
  Tile waiting = 0;  // The last tile laid down, until it has merged.
  for (std::size_t place = 0; place < line.size(); ++place) {
    const Tile tile = line[place];
    if (tile == 0) continue;
    line[place] = 0;
    if (tile == waiting) {
      gained += value_of(++line[filled - 1]);
      waiting = 0;
    } else {
      line[filled++] = waiting = tile;
    }
    if (!destinations.empty()) destinations[place] = static_cast<Cell>(filled - 1);
  }
  return gained;
}

std::optional<Slide> slide(const Board& board, Direction direction) {
  const Lines lines = lines_of(board.size(), direction);
  Slide result{.board = board};
  bool changed = false;
  for (int line = 0; line < lines.count; ++line) {
    const auto before = read_line(board, lines, line);
    auto after = before;
    result.gained += slide_line(std::span(after).first(lines.length));
    if (after == before) continue;
    changed = true;
    for (int place = 0; place < lines.length; ++place) {
      result.board[lines.cell(line, place)] = after[place];
    }
  }
  return changed ? std::optional(result) : std::nullopt;
}

std::vector<TileMotion> motions(const Board& board, Direction direction) {
  const Lines lines = lines_of(board.size(), direction);
  std::vector<TileMotion> result;
  for (int line = 0; line < lines.count; ++line) {
    auto tiles = read_line(board, lines, line);
    std::array<Cell, Size::longest> destinations{};
    slide_line(std::span(tiles).first(lines.length), destinations);
    for (int place = 0; place < lines.length; ++place) {
      const Cell from = lines.cell(line, place);
      if (board[from] != 0) result.push_back({from, lines.cell(line, destinations[place])});
    }
  }
  return result;
}

bool is_over(const Board& board) {
  return std::ranges::none_of(
      directions, [&](Direction direction) { return slide(board, direction).has_value(); });
}

}  // namespace twenty48
