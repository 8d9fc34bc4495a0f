#pragma once

#include <string>
#include <vector>

#include "engine/engine.hpp"
#include "session/session.hpp"

namespace twenty48::bench {

/// Plays the engine's move at `depth`, except for a share of moves that it picks at random.
struct Player {
  double randomness = 0;
  int depth = 1;
};

inline Record play_game(Engine& engine, Player player, const std::string& seed, Size size,
                        SpawnRule rule = SpawnRule::standard) {
  Session session = Session::from_seed({}, seed, size, rule, Origin::seed);
  Random random(hash_bytes(seed));
  while (true) {
    const Board board = session.header().position.board;
    const bool is_careless = random.below(1000) < player.randomness * 1000;
    const auto best = engine.analyse(board, rule, {.depth = is_careless ? 1 : player.depth}).best;
    if (!best) return session.record();
    while (!session.move(is_careless ? directions[random.below(4)] : *best, 0)) {
    }
  }
}

}  // namespace twenty48::bench
