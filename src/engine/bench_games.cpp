#include "engine/bench_games.hpp"

#include <vector>

#include "engine/self_play.hpp"

namespace twenty48 {

BenchResult play_bench_games(Engine& engine, int depth) {
  std::vector<EngineGame> games(depth == 1 ? 200 : 1);
  for (std::size_t index = 0; index < games.size(); ++index) {
    games[index] = EngineGame::numbered("bench", index, Size{}, SpawnRule::standard);
  }
  play_games(engine, games, {.depth = depth, .most_moves = 6000});
  BenchResult result;
  for (const EngineGame& game : games) {
    result.moves += game.moves;
    result.signature = mix(result.signature + game.score) + hash_bytes(game.board.tiles());
  }
  return result;
}

}  // namespace twenty48
