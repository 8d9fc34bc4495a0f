#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "engine/engine.hpp"

namespace twenty48 {

/// A game that the engine plays. The seed deals its tiles and never reaches the search.
struct EngineGame {
  std::string seed;
  Board board;
  Score score = 0;
  std::uint64_t moves = 0;
  /// Filled only if the settings ask for it.
  std::vector<Direction> played;

  /// Game number `index` of a series, at its start.
  static EngineGame numbered(std::string_view series, std::uint64_t index, Size size,
                             SpawnRule rule);
};

struct PlaySettings {
  SpawnRule rule = SpawnRule::standard;
  int depth = 1;
  /// If set, gives the effort for each move in place of `depth`.
  std::function<Effort()> effort = nullptr;
  /// If set and true, leaves the games where they are.
  StopCheck abandon = nullptr;
  std::uint64_t most_moves = std::numeric_limits<std::uint64_t>::max();
  bool keep_moves = false;
};

/// Plays each game on to its end. Depth 1 is fastest with many games in one call.
void play_games(Engine& engine, std::span<EngineGame> games, const PlaySettings& settings);

}  // namespace twenty48
