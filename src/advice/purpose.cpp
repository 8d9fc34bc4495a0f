#include "advice/purpose.hpp"

#include <algorithm>

#include "advice/faults.hpp"
#include "advice/outcome.hpp"
#include "rules/slide.hpp"

namespace twenty48 {
namespace {

using Purpose = std::optional<Finding>;

Cell top_cell(const Board& board) {
  return static_cast<Cell>(std::ranges::max_element(board.tiles()) - board.tiles().begin());
}

Purpose makes_goal(const Outcome& move) {
  const Tile goal = goal_of(move.before().size());
  if (move.before().top_tile() >= goal || move.after().top_tile() < goal) return std::nullopt;
  const auto [one, other] = move.merges().front();
  return move.finding(
      Pattern::missed_merge, {one, other},
      say("{0} joins the two {1}s and wins the game.", move.word(), value_of(goal - 1)));
}

Purpose reaches_corner(const Outcome& move) {
  const Cell cell = top_cell(move.before());
  if (is_cornered(move.before()) ||
      neighbours_of(move.before().size(), move.place_of(cell)).size() > 2) {
    return std::nullopt;
  }
  return move.finding(
      Pattern::missed_corner, {cell},
      say("{0} brings your {1} into a corner.", move.word(), value_of(move.before()[cell])));
}

Purpose merges(const Outcome& move, int least) {
  const std::vector<CellPair> pairs = move.merges();
  if (pairs.empty() || move.before()[pairs[0][0]] < least) return std::nullopt;
  const auto [one, other] = pairs[0];
  const Tile tile = move.before()[one];
  const bool is_large = tile + 2 >= smallest_large_tile(move.before().size());
  const bool is_crowded = move.before().empty_cells() <= 4;
  return move.finding(is_large     ? Pattern::missed_merge
                      : is_crowded ? Pattern::crowded
                                   : Pattern::split_pair,
                      {one, other}, say("{0} joins the two {1}s.", move.word(), value_of(tile)));
}

Purpose lines_up(const Outcome& move, int least) {
  const std::vector<CellPair> pairs = ready_pairs(move.after());
  if (pairs.empty() || move.after()[pairs[0][0]] < least) return std::nullopt;
  const auto [one, other] = pairs[0];
  return move.finding(
      Pattern::split_pair, move.origins_of({one, other}),
      say("After {0}, two {1}s are lined up to merge.", move.word(), value_of(move.after()[one])));
}

Purpose fills_wall(const Outcome& move) {
  const int columns = move.before().size().columns;
  const auto gaps = [&](const Board& board) {
    return std::ranges::count(board.tiles().first(columns), 0);
  };
  if (move.before()[0] != move.before().top_tile() || gaps(move.before()) == 0 ||
      gaps(move.after()) > 0) {
    return std::nullopt;
  }
  return move.finding(Pattern::open_row, {0},
                      say("{0} fills the {1} that holds your {2}.", move.word(),
                          move.home().wall_name(), value_of(move.before()[0])));
}

Finding waits(const Outcome& move) {
  const Board& board = move.before();
  if (board[0] == board.top_tile() && move.place_of(0) == 0) {
    return move.finding(Pattern::left_corner, {0},
                        say("{0} keeps your {1} in its corner.", move.word(), value_of(board[0])));
  }
  std::optional<Cell> moved;
  for (Cell cell = 0; cell < board.size().cells(); ++cell) {
    if (board[cell] == 0 || move.place_of(cell) == cell) continue;
    if (!moved || board[cell] > board[*moved]) moved = cell;
  }
  return move.finding(Pattern::missed_corner, {moved.value_or(0)},
                      say("Nothing merges yet. {0} moves no tile larger than the {1}.", move.word(),
                          value_of(board[moved.value_or(0)])));
}

}  // namespace

std::optional<Finding> exception_for(const Board& board, Direction move,
                                     std::optional<Direction> rival, SpawnRule rule) {
  const Outcome outcome(Home::of(board, move), board, move);
  const bool leaves =
      outcome.leaves_corner() && board.top_tile() >= smallest_large_tile(board.size());
  const auto cell = leaves ? std::optional<Cell>(0) : outcome.lifted();
  if (!cell) return std::nullopt;
  const Score value = value_of(outcome.before()[*cell]);
  const Message breach = leaves ? say("{0} takes your {1} out of its corner", outcome.word(), value)
                                : say("{0} takes your {1} out of the {2}", outcome.word(), value,
                                      outcome.home().wall_name());
  Finding finding =
      outcome.finding(leaves ? Pattern::left_corner : Pattern::lifted_row, {*cell},
                      say("{0}, but no move keeps your large tiles in place.", breach));
  if (!rival) return finding;
  const auto fault = fault_of(board, *rival, move, rule);
  if (!fault) {
    finding.text =
        say("{0}, but after {1} the board is more likely to jam.", breach, word_for(*rival));
    return finding;
  }
  finding.pattern = fault->pattern;
  finding.is_faint = fault->is_faint;
  finding.text = joined(say("{0}, but {1} is worse.", breach, word_for(*rival)), fault->text);
  for (const Cell other : fault->cells) {
    if (std::ranges::count(finding.cells, other) == 0) finding.cells.push_back(other);
  }
  std::ranges::sort(finding.cells);
  return finding;
}

Finding purpose_of(const Board& board, Direction move, std::optional<Direction> rival,
                   SpawnRule rule) {
  const Outcome outcome(Home::of(board, move), board, move);
  const int notable = smallest_large_tile(board.size()) - 2;
  return makes_goal(outcome)
      .or_else([&] { return exception_for(board, move, rival, rule); })
      .or_else([&] { return reaches_corner(outcome); })
      .or_else([&] { return merges(outcome, notable); })
      .or_else([&] { return lines_up(outcome, notable); })
      .or_else([&] { return fills_wall(outcome); })
      .or_else([&] { return merges(outcome, 1); })
      .or_else([&] { return lines_up(outcome, 1); })
      .value_or(waits(outcome));
}

}  // namespace twenty48
