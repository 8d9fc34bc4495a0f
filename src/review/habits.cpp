#include "review/habits.hpp"

#include <algorithm>

#include "advice/coach.hpp"

namespace twenty48 {

Habits habits_of(const Line& line, std::size_t moves, SpawnRule rule) {
  constexpr std::size_t most = 3000;
  Habits habits{.moves = std::min(moves, most)};
  Position position = line.position(moves - habits.moves);
  Engine engine(position.board.size(), nullptr);
  const Coach coach(engine, rule);
  for (std::size_t move = moves - habits.moves; move < moves; ++move) {
    const Step step = line.step(move);
    if (const auto warning = coach.warning(position.board, step.direction)) {
      ++habits.counts[static_cast<std::size_t>(warning->pattern)];
    }
    position = advance(position, step, move + 1).value_or(position);
  }
  return habits;
}

}  // namespace twenty48
