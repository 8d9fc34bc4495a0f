#include "follow/watcher.hpp"

#include <utility>

#include "rules/slide.hpp"

namespace twenty48 {
namespace {

/// With a quarter of its cells unsure, such as a whole row, a board is covered or in motion.
bool is_legible(const Sighting& seen) {
  return seen.board.top_tile() > 0 && 4 * std::ssize(seen.unsure) < seen.board.size().cells();
}

/// A board that has lost only rows, or only columns, has been scrolled partly out of view.
bool is_cut_off(Size seen, const Board& last) {
  const Size whole = last.size();
  const bool shares_side = seen.rows == whole.rows || seen.columns == whole.columns;
  return last.top_tile() > 0 && shares_side && seen.cells() < whole.cells();
}

}  // namespace

std::optional<Change> Watcher::see(std::optional<Sighting> seen, double now, const Line& line,
                                   SpawnRule rule) {
  using enum Change::Kind;
  const Board last = line.position(line.moves()).board;
  if (seen && (!is_legible(*seen) || is_cut_off(seen->board.size(), last))) seen.reset();
  if (!since_ || seen != seen_) {
    seen_ = std::move(seen);
    since_ = now;
    rest_ = short_rest;
    return Change{moving};
  }
  if (!rest_ || now - *since_ < *rest_) return std::nullopt;
  const Change change = seen ? change_to(*seen, line, rule) : Change{unreadable};
  const bool rewrites = change.undone > 0 && !change.steps.empty();
  const bool is_confirmed = change.kind == none || (change.kind == moves && !rewrites);
  if (!is_confirmed && now - *since_ < long_rest) {
    rest_ = long_rest;
    return std::nullopt;
  }
  rest_.reset();
  // Apps write "Game over" across the last board, which must not be taken for a new board.
  const bool is_doubtful = seen && (!seen->unsure.empty() || seen->board.empty_cells() == 0);
  return change.kind == unexplained && is_over(last) && is_doubtful ? Change{none} : change;
}

}  // namespace twenty48
