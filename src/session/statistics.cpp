#include "session/statistics.hpp"

#include "rules/slide.hpp"

namespace twenty48 {

bool is_counted(const Header& game, Size size, SpawnRule rule) {
  return game.counts() && game.moves > 0 && game.size() == size && game.rule == rule;
}

Statistics statistics_of(std::span<const Header> games, Size size, SpawnRule rule) {
  Statistics result;
  Score total = 0;
  for (const Header& game : games) {
    if (!is_counted(game, size, rule)) continue;
    ++result.games;
    const Board& board = game.position.board;
    for (Tile tile = board.top_tile(); tile > 0; --tile) ++result.reached[tile];
    if (is_over(board)) {
      ++result.finished;
      total += game.position.score;
    }
    std::uint64_t& best = game.assisted() ? result.best_assisted_time : result.best_time;
    if (game.goal_time > 0 && (best == 0 || game.goal_time < best)) best = game.goal_time;
  }
  if (result.finished > 0) result.mean_score = total / result.finished;
  return result;
}

}  // namespace twenty48
