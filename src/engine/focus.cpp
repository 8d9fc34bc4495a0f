#include "engine/focus.hpp"

#include <algorithm>

namespace twenty48::focus {
namespace {

/// A level costs about this many times the one before and gains less, so it needs a higher stake.
constexpr double stake_per_level = 2.5;

/// It uses no library function, so that every build gets the same bits.
double power(double base, int exponent) {
  double result = 1;
  for (; exponent > 0; --exponent) result *= base;
  return result;
}

/// How much a move can matter: 1 at even odds, and little where the game is safe.
double stake_of(const Analysis& analysis) {
  const double risk = std::min(1 - analysis.best_value().amount, 0.5);
  return 4 * risk * (1 - risk);
}

/// Whether the move is near enough to the best that a deeper search could well prefer it. Each
/// level makes the values surer, and so narrows the lead that a move can make up.
bool is_contender(const Analysis& analysis, Direction move) {
  if (!analysis.moves[move]) return false;
  const double best = analysis.best_value().amount;
  const bool is_first = analysis.depth == 1;
  double lead = is_first ? 0.2 : 0.04;
  if (analysis.unit == Unit::chance) {
    lead = (1 - best) * (is_first ? 1.5 : 0.4 * power(0.8, analysis.depth - 2));
  }
  return analysis.value(move).amount >= best * (1 - lead);
}

}  // namespace

/// Tiles of 64 and more stay for many moves, so the cells that they leave are the room to play in.
/// Each cell of room beyond eight takes a level off the search.
int depth_on(const Board& board, int deepest) {
  constexpr Tile smallest_lasting = 6;
  constexpr int tightest_room = 8;
  const auto room = static_cast<int>(
      std::ranges::count_if(board.tiles(), [](Tile tile) { return tile < smallest_lasting; }));
  const int spare = std::max(room - tightest_room, 0);
  const int least = std::min(deepest, board.empty_cells() <= 2 ? 3 : 2);
  return std::max(deepest - spare, least);
}

/// The small boards' values shift too much from level to level to leave a move behind.
bool is_worth_deepening(const Analysis& analysis, Direction move) {
  return analysis.unit != Unit::chance || is_contender(analysis, move);
}

bool is_settled(const Analysis& analysis, int deepest) {
  if (analysis.unit == Unit::chance && analysis.depth > 1 &&
      stake_of(analysis) * power(stake_per_level, deepest - analysis.depth) < 1) {
    return true;
  }
  return std::ranges::count_if(directions,
                               [&](Direction move) { return is_contender(analysis, move); }) <= 1;
}

/// The tree can misjudge a tight board by far, so the first beam allows a wide lead.
bool is_rival(const Analysis& analysis, Direction move, int level) {
  const double best = analysis.best_value().amount;
  const double lead = (1 - best) * 0.4 * power(0.6, level - first_beam_level);
  return analysis.moves[move] && analysis.value(move).amount >= best * (1 - lead);
}

/// From a risk of about 15%, the beams go beyond the level that the board's room allows. From about
/// 3%, they are used only on the tightest boards: there a narrow beam chooses no better than the
/// tree, and only weeds out rivals for a wide one. In a lost game the tree makes the most points.
int last_beam_level(const Board& board, const Analysis& analysis, int deepest) {
  constexpr double high_stake = 0.5;
  constexpr double least_stake = 0.1;
  constexpr int levels_for_high_stake = 2;
  constexpr int first_wide_level = first_beam_level + 2;
  constexpr double lost = 1e-20;
  if (analysis.best_value().amount < lost) return 0;
  const int level = depth_on(board, deepest);
  if (stake_of(analysis) >= high_stake) return std::min(level + levels_for_high_stake, deepest);
  return stake_of(analysis) >= least_stake && level >= first_wide_level ? level : 0;
}

std::size_t beam_width(int level) {
  constexpr double narrowest = 70;
  constexpr double widening = 2.5;
  return static_cast<std::size_t>(narrowest * power(widening, level - first_beam_level));
}

}  // namespace twenty48::focus
