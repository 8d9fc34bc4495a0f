#include "advice/coach.hpp"

#include <algorithm>

#include "advice/faults.hpp"
#include "advice/outcome.hpp"
#include "advice/purpose.hpp"

namespace twenty48 {
namespace {

/// A move that loses less than this is about as good as the best.
constexpr double about_as_good = 0.03;
constexpr double suspect_loss = 0.02;
constexpr double warning_loss = 0.10;
constexpr double untidy_warning_loss = 0.05;

/// A board so small that a search sees most of the way to the end of a hard position.
bool is_small(Size size) { return size.cells() <= 9; }

/// 2 if the largest tile ends up in its corner and the wall stays, 1 for the corner alone.
int tidiness(const Board& board, Direction move) {
  const Outcome outcome(Home::of(board, move), board, move);
  const bool has_corner =
      is_cornered(board) ? !outcome.leaves_corner() : is_cornered(outcome.after());
  return (has_corner ? 2 : 0) + (outcome.lifted() ? 0 : 1);
}

}  // namespace

double loss_of(const Board& board, const Analysis& analysis, Direction move) {
  const double lost = analysis.best_value() - analysis.value(move);
  const auto tiles = static_cast<double>(board.tile_sum());
  // The heuristic's values are no prospects. They fall by about the tiles that are out of order.
  if (analysis.method == Method::heuristic) return std::min(lost / (4 * (tiles + 256)), 1.0);
  // Among large tiles in a pattern that it does not play itself, the network can think a sound
  // position all but lost. A share of such prospects would be a share of its own error.
  return lost / std::max(analysis.best_value(), is_small(board.size()) ? 1 : tiles);
}

bool wins(const Board& board, Direction move) {
  const auto slid = slide(board, move);
  const Tile goal = goal_of(board.size());
  return slid && board.top_tile() < goal && slid->board.top_tile() >= goal;
}

std::optional<Direction> advised_move(const Board& board, const Analysis& analysis) {
  if (!analysis.best) return std::nullopt;
  return std::ranges::max(directions, {}, [&](Direction move) {
    if (!analysis.moves[move]) return std::tuple{false, -2, 0.0};
    const bool is_good = loss_of(board, analysis, move) <= about_as_good;
    return std::tuple{wins(board, move), is_good ? tidiness(board, move) : -1,
                      analysis.value(move)};
  });
}

std::optional<Direction> tidier_move(const Board& board, const Analysis& analysis, Direction move) {
  std::optional<Direction> best;
  const int own = tidiness(board, move);
  for (const Direction other : directions) {
    if (!analysis.moves[other] || tidiness(board, other) <= own) continue;
    if (!best || analysis.value(other) > analysis.value(*best)) best = other;
  }
  return best;
}

Analysis Coach::analyse(const Board& board) const {
  const bool is_roomy = engine_.network_space() == nullptr && board.empty_cells() > 4;
  return engine_.analyse(board, rule_, {.depth = is_small(board.size()) ? 4 : is_roomy ? 2 : 3});
}

Advice Coach::advise(const Board& board, const Analysis& analysis) const {
  Advice advice{.analysis = analysis, .move = advised_move(board, analysis)};
  if (!advice.move) return advice;
  advice.purpose =
      purpose_of(board, *advice.move, tidier_move(board, analysis, *advice.move), rule_);
  for (const Direction move : directions) {
    if (is_suspect(board, move)) advice.warnings[move] = warning(board, move, analysis);
  }
  return advice;
}

std::optional<Finding> Coach::warning(const Board& board, Direction move) const {
  return is_suspect(board, move) ? warning(board, move, analyse(board)) : std::nullopt;
}

bool Coach::is_suspect(const Board& board, Direction move) const {
  const Analysis glance = engine_.analyse(board, rule_, {.depth = 2});
  return glance.moves[move] && !wins(board, move) && loss_of(board, glance, move) >= suspect_loss;
}

std::optional<Finding> Coach::warning(const Board& board, Direction move,
                                      const Analysis& analysis) const {
  const Direction advised = advised_move(board, analysis).value_or(move);
  const double loss = loss_of(board, analysis, move) - loss_of(board, analysis, advised);
  const bool is_untidy = tidiness(board, move) < tidiness(board, advised);
  if (loss < (is_untidy ? untidy_warning_loss : warning_loss)) return std::nullopt;
  return fault_of(board, move, advised, rule_);
}

}  // namespace twenty48
