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

double sure_risk(const Board& after, int moves, SpawnRule rule) {
  if (after.empty_cells() > moves) return 0;  // A move fills one cell at most.
  double risk = 0;
  for_each_spawn(after, rule, [&](const Board& board, double chance) {
    double safest = 1;
    for (const Direction direction : directions) {
      const auto next = safest > 0 ? slide(board, direction) : std::nullopt;
      if (next) safest = std::min(safest, sure_risk(next->board, moves - 1, rule));
    }
    risk += chance * safest;
  });
  return risk;
}

double casual_risk(const Board& after, SpawnRule rule, int games, std::uint64_t seed) {
  int lost = 0;
  for (int game = 0; game < games; ++game) {
    lost += casual_player_loses(after, rule, Random(random_at(seed, game))) ? 1 : 0;
  }
  return static_cast<double>(lost) / games;
}

}  // namespace twenty48
