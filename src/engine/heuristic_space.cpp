#include "engine/heuristic_space.hpp"

#include <cmath>

#include "rules/slide.hpp"

namespace twenty48 {
namespace {

double points_of(Tile tile) { return static_cast<double>(value_of(tile)); }

/// What it costs to work with one row or column, in points.
double disorder(const Board& board, int first, int stride, int length) {
  double rises = 0;
  double falls = 0;
  for (int place = 1, cell = first; place < length; ++place, cell += stride) {
    const double step = points_of(board[cell + stride]) - points_of(board[cell]);
    (step > 0 ? rises : falls) += std::abs(step);
  }
  constexpr double per_turn = 2;
  constexpr double per_step = 0.25;
  return (per_turn * std::min(rises, falls)) + (per_step * (rises + falls));
}

}  // namespace

double estimate_points(const Board& after) {
  const auto [rows, columns] = after.size();
  // Staying alive outweighs any disorder, which grows with the tiles.
  constexpr double per_tile_point = 10;
  constexpr double per_cell = 64;
  constexpr double per_empty_cell = 16;
  double points = per_cell * rows * columns;
  for (const Tile tile : after.tiles()) {
    points += tile == 0 ? per_empty_cell : per_tile_point * points_of(tile);
  }
  for (int row = 0; row < rows; ++row) points -= disorder(after, row * columns, 1, columns);
  for (int column = 0; column < columns; ++column) points -= disorder(after, column, columns, rows);
  return points;
}

std::size_t HeuristicSpace::slides(const Board& board, Board* afters, double* gains) {
  std::size_t count = 0;
  for (const Direction direction : directions) {
    if (const auto result = slide(board, direction)) {
      afters[count] = result->board;
      gains[count++] = static_cast<double>(result->gained);
    }
  }
  return count;
}

}  // namespace twenty48
