#include "advice/outcome.hpp"

#include <algorithm>

#include "rules/slide.hpp"

namespace twenty48 {
namespace {

std::vector<CellPair> largest_first(std::vector<CellPair> pairs, const Board& board) {
  std::ranges::sort(pairs, {}, [&](CellPair pair) { return std::pair{-board[pair[0]], pair}; });
  return pairs;
}

}  // namespace

std::vector<Cell> neighbours_of(Size size, Cell cell) {
  std::vector<Cell> cells;
  if (cell >= size.columns) cells.push_back(cell - size.columns);
  if (cell % size.columns > 0) cells.push_back(cell - 1);
  if (cell % size.columns < size.columns - 1) cells.push_back(cell + 1);
  if (cell + size.columns < size.cells()) cells.push_back(cell + size.columns);
  return cells;
}

std::vector<CellPair> ready_pairs(const Board& board) {
  const int columns = board.size().columns;
  const int cells = board.size().cells();
  std::vector<CellPair> pairs;
  const auto look = [&](int cell, int stride, int end) {
    int next = cell + stride;
    while (next < end && board[next] == 0) next += stride;
    if (next < end && board[next] == board[cell]) {
      pairs.push_back({static_cast<Cell>(cell), static_cast<Cell>(next)});
    }
  };
  for (int cell = 0; cell < cells; ++cell) {
    if (board[cell] == 0) continue;
    look(cell, 1, cell - (cell % columns) + columns);
    look(cell, columns, cells);
  }
  return largest_first(std::move(pairs), board);
}

bool is_cornered(const Board& board) {
  const auto [rows, columns] = board.size();
  return std::max({board[0, 0], board[0, columns - 1], board[rows - 1, 0],
                   board[rows - 1, columns - 1]}) == board.top_tile();
}

Outcome::Outcome(const Home& home, const Board& board, Direction move)
    : home_(home),
      before_(home.upright(board)),
      direction_(home.upright(move)),
      after_(slide(before_, direction_).value_or(Slide{before_}).board) {
  for (const auto [from, to] : motions(before_, direction_)) places_[from] = to;
}

std::vector<Cell> Outcome::origins_of(std::initializer_list<Cell> cells) const {
  std::vector<Cell> origins;
  for (Cell cell = 0; cell < before_.size().cells(); ++cell) {
    if (before_[cell] != 0 && std::ranges::count(cells, places_[cell]) > 0) origins.push_back(cell);
  }
  return origins;
}

std::vector<CellPair> Outcome::merges() const {
  std::vector<CellPair> pairs = ready_pairs(before_);
  std::erase_if(pairs, [&](CellPair pair) { return places_[pair[0]] != places_[pair[1]]; });
  return pairs;
}

Message Outcome::name_of_tile(Cell cell) const {
  const Score value = value_of(after_[cell]);
  return origins_of({cell}).size() > 1 ? say("the new {0}", value) : say("the {0}", value);
}

Message Outcome::name_of_tiles(Cell one, Cell other) const {
  if (after_[one] == after_[other]) return say("two {0}s", value_of(after_[one]));
  return say("{0} and {1}", name_of_tile(one), name_of_tile(other));
}

bool Outcome::leaves_corner() const {
  return before_[0] == before_.top_tile() && after_[0] < before_[0];
}

std::optional<Cell> Outcome::lifted() const {
  const int columns = before_.size().columns;
  if (std::ranges::max(before_.tiles().first(columns)) < before_.top_tile()) return std::nullopt;
  std::optional<Cell> largest;
  for (int cell = 0; cell < columns; ++cell) {
    if (before_[cell] + 1 < smallest_large_tile(before_.size()) || places_[cell] < columns)
      continue;
    if (!largest || before_[cell] > before_[*largest]) largest = cell;
  }
  return largest;
}

Finding Outcome::finding(Pattern pattern, std::vector<Cell> cells, Message text) const {
  for (Cell& cell : cells) cell = home_.real(cell);
  std::ranges::sort(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  return {pattern, std::move(cells), std::move(text)};
}

}  // namespace twenty48
