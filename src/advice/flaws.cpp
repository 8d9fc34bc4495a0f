#include "advice/flaws.hpp"

#include <algorithm>
#include <functional>

#include "advice/outcome.hpp"

namespace twenty48 {
namespace {

/// Collects the flaws that concern a tile worth a remark.
class Flaws {
 public:
  explicit Flaws(const Board& board) : least_(smallest_large_tile(board.size()) - 1) {}

  void add(Tile tile, int first, int second, int third = 0) {
    if (tile < least_) return;
    flaws_.insert(
        std::ranges::upper_bound(flaws_, tile, std::greater{}, &Flaw::tile),
        {tile, {static_cast<Cell>(first), static_cast<Cell>(second), static_cast<Cell>(third)}});
  }
  [[nodiscard]] std::vector<Flaw> worst_first() const { return flaws_; }

 private:
  int least_;
  std::vector<Flaw> flaws_;
};

/// The pairs of cells on opposite sides of `cell`.
std::vector<CellPair> flanks_of(Size size, Cell cell) {
  std::vector<CellPair> flanks;
  const auto add = [&](int stride) {
    flanks.push_back({static_cast<Cell>(cell - stride), static_cast<Cell>(cell + stride)});
  };
  if (cell % size.columns > 0 && cell % size.columns < size.columns - 1) add(1);
  if (cell >= size.columns && cell + size.columns < size.cells()) add(size.columns);
  return flanks;
}

bool all_around(const Board& board, Cell cell, auto holds) {
  return std::ranges::all_of(neighbours_of(board.size(), cell),
                             [&](Cell other) { return holds(board[other]); });
}

}  // namespace

std::vector<Flaw> buried_tiles_on(const Board& board) {
  Flaws flaws(board);
  for (Cell cell = 0; cell < board.size().cells(); ++cell) {
    const Tile tile = board[cell];
    if (tile == 0 || !all_around(board, cell, [&](Tile other) { return other > tile; })) continue;
    std::vector<CellPair> flanks = flanks_of(board.size(), cell);
    if (flanks.empty()) {  // A corner lies between its only two neighbours.
      const std::vector<Cell> around = neighbours_of(board.size(), cell);
      flanks.push_back({around[0], around[1]});
    }
    for (const auto [one, other] : flanks) {
      const Tile lower = std::min(board[one], board[other]);
      if (lower >= tile + 2) flaws.add(lower, cell, one, other);
    }
  }
  return flaws.worst_first();
}

std::vector<Flaw> split_pairs_on(const Board& board) {
  Flaws flaws(board);
  const auto is_single = [&](Cell cell) {
    return all_around(board, cell, [&](Tile other) { return other != board[cell]; });
  };
  for (Cell cell = 0; cell < board.size().cells(); ++cell) {
    if (board[cell] == 0) continue;
    for (const auto [one, other] : flanks_of(board.size(), cell)) {
      if (board[one] == board[other] && is_single(one) && is_single(other)) {
        flaws.add(board[one], one, other, cell);
      }
    }
  }
  return flaws.worst_first();
}

std::vector<Flaw> broken_order_on(const Board& board) {
  Flaws flaws(board);
  if (board[0] != board.top_tile()) return {};
  const auto compare = [&](int outer, int inner) {
    if (board[inner] != 0 && board[inner] < board[outer]) flaws.add(board[outer], outer, inner);
  };
  const int columns = board.size().columns;
  for (int column = 1; column < columns; ++column) {
    compare(column, column - 1);
    compare(columns + column, column);
  }
  return flaws.worst_first();
}

std::vector<Flaw> stray_tiles_on(const Board& board) {
  Flaws flaws(board);
  for (Cell cell = 0; cell < board.size().cells(); ++cell) {
    const Tile tile = board[cell];
    if (tile == 0 || !all_around(board, cell, [&](Tile other) { return other < tile; })) continue;
    std::optional<Cell> next;
    for (Cell other = 0; other < board.size().cells(); ++other) {
      if (board[other] > tile && (!next || board[other] < board[*next])) next = other;
    }
    if (next) flaws.add(tile, cell, *next);
  }
  return flaws.worst_first();
}

}  // namespace twenty48
