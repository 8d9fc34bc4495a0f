#include "review/risk.hpp"

#include <algorithm>
#include <optional>

#include "rules/slide.hpp"

namespace twenty48 {
namespace {

std::optional<Board> casual_move(const Board& board, Random& random) {
  std::optional<Slide> best;
  int ties = 0;
  for (const Direction direction : directions) {
    const auto slid = slide(board, direction);
    if (!slid || (best && slid->gained < best->gained)) continue;
    ties = best && slid->gained == best->gained ? ties + 1 : 1;
    if (random.below(ties) == 0) best = slid;
  }
  return best ? std::optional(best->board) : std::nullopt;
}

bool casual_player_loses(Board board, SpawnRule rule, Random random) {
  for (int move = 0; move < casual_horizon; ++move) {
    const Spawn spawn = spawn_from(random.next(), board, rule);
    board[spawn.cell] = spawn.tile;
    const auto next = casual_move(board, random);
    if (!next) return true;
    board = *next;
  }
  return false;
}

}  // namespace

double casual_risk(const Board& after, SpawnRule rule, int games, std::uint64_t seed) {
  int lost = 0;
  for (int game = 0; game < games; ++game) {
    lost += casual_player_loses(after, rule, Random(random_at(seed, game))) ? 1 : 0;
  }
  return static_cast<double>(lost) / games;
}

}  // namespace twenty48
