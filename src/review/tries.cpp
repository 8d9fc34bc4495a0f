#include "review/tries.hpp"

#include <cmath>

#include "review/grading.hpp"

namespace twenty48 {

Message compare_tries(Engine& engine, const Board& board, Direction first, Direction second,
                      SpawnRule rule) {
  if (first == second) return say("{0} is the move that you played before.", name_of(second));
  if (!engine.can_grade(board)) return say("The coach cannot compare moves on this board.");
  const Analysis analysis = engine.analyse(board, rule, {.depth = careful_depth(board.size())});
  const double change = analysis.value(second) - analysis.value(first);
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
