#include "review/grading.hpp"

#include <algorithm>
#include <cmath>

namespace twenty48 {
namespace {

/// Every move is searched to the first depth, a doubtful one to the second, a bad one to the third.
struct Depths {
  int first;
  int second;
  int third;
};

/// A board so small that a search sees most of the way to the end of a hard position.
bool is_small(Size size) { return size.cells() <= 9; }

Depths depths_for(Size size) { return is_small(size) ? Depths{4, 6, 7} : Depths{3, 4, 5}; }

/// Among large tiles in a pattern that it does not play itself, the network can think a sound
/// position all but lost. A share of such prospects would be a share of its own error.
double least_trusted_prospects(const Board& board) {
  return is_small(board.size()) ? 1 : static_cast<double>(board.tile_sum());
}

double value_in(const Analysis& analysis, Direction direction) {
  return analysis.moves[direction].value_or(MoveValue{}).value;
}

double best_value_in(const Analysis& analysis) {
  return analysis.best ? value_in(analysis, *analysis.best) : 0;
}

Grade grade_of(double loss) {
  constexpr double rounding = 1e-6;  // Mirror-image moves add the same numbers in another order.
  if (loss >= blunder_share) return Grade::blunder;
  if (loss >= mistake_share) return Grade::mistake;
  if (loss >= inaccuracy_share) return Grade::inaccuracy;
  return loss > rounding ? Grade::good : Grade::best;
}

Verdict verdict_at(int depth, Engine& engine, const Board& board, Direction played,
                   SpawnRule rule) {
  const Analysis analysis = engine.analyse(board, rule, {.depth = depth});
  Verdict verdict{.played = played, .best = played, .prospects = best_value_in(analysis)};
  const double whole = std::max(verdict.prospects, least_trusted_prospects(board));
  int choices = 0;
  for (const Direction direction : directions) {
    if (!analysis.moves[direction]) continue;
    ++choices;
    verdict.stake =
        std::max(verdict.stake, (verdict.prospects - value_in(analysis, direction)) / whole);
  }
  verdict.points_lost = verdict.prospects - value_in(analysis, played);
  verdict.loss = verdict.points_lost / whole;
  verdict.grade = choices > 1 ? grade_of(verdict.loss) : Grade::forced;
  if (verdict.grade > Grade::best) verdict.best = analysis.best.value_or(played);
  return verdict;
}

/// The tile that fell against the mean of all that could have, each valued in the same way.
void weigh_luck(Verdict& verdict, Engine& engine, const Board& next, Spawn spawn, SpawnRule rule) {
  const auto worth = [&](const Board& board) {
    return best_value_in(engine.analyse(board, rule, {}));
  };
  const double fallen = worth(next);
  Board after = next;
  after[spawn.cell] = 0;
  double squares = 0;
  for_each_spawn(after, rule, [&](const Board& board, double chance) {
    const double advantage = fallen - worth(board);
    verdict.luck += chance * advantage;
    squares += chance * advantage * advantage;
  });
  verdict.luck_variance = std::max(squares - (verdict.luck * verdict.luck), 0.0);
}

}  // namespace

Verdict judge(Engine& engine, const Board& board, Direction played, SpawnRule rule) {
  if (!engine.can_grade(board)) return {.played = played, .best = played};
  const Depths depths = depths_for(board.size());
  const Verdict first = verdict_at(depths.first, engine, board, played, rule);
  if (first.grade < Grade::inaccuracy) return first;
  const Verdict second = verdict_at(depths.second, engine, board, played, rule);
  if (second.grade < Grade::mistake) return second;
  const Verdict third = verdict_at(depths.third, engine, board, played, rule);
  return third.loss < second.loss ? third : second;
}

const Verdict& Grader::judge_next() {
  const Step step = line_.step(verdicts_.size());
  const Board before = position_.board;
  position_ = *advance(position_, step, verdicts_.size() + 1);
  Verdict verdict = judge(engine_, before, step.direction, rule_);
  if (verdict.grade != Grade::ungraded) {
    weigh_luck(verdict, engine_, position_.board, step.spawn, rule_);
  }
  return verdicts_.emplace_back(verdict);
}

Message compare_tries(Engine& engine, const Board& board, Direction first, Direction second,
                      SpawnRule rule) {
  if (first == second) return say("{0} is the move that you played before.", name_of(second));
  if (!engine.can_grade(board)) return say("The coach cannot compare moves on this board.");
  const Analysis analysis = engine.analyse(board, rule, {.depth = depths_for(board.size()).second});
  const double change = value_in(analysis, second) - value_in(analysis, first);
  const auto points = std::llround(std::abs(change));
  if (points == 0) return say("{0} is as good as {1}.", name_of(second), name_of(first));
  if (analysis.best == second) {
    return say("Better! {0} is the best move here, worth about {2} points more than {1}.",
               name_of(second), name_of(first), points);
  }
  if (change > 0) {
    return say("Better: {0} is worth about {2} points more than {1}. The best move is {3}.",
               name_of(second), name_of(first), points, name_of(analysis.best.value_or(second)));
  }
  return say("Not better: {0} is worth about {2} points less than {1}.", name_of(second),
             name_of(first), points);
}

}  // namespace twenty48
