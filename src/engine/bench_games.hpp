#pragma once

#include <cstdint>

#include "engine/engine.hpp"

namespace twenty48 {

struct BenchResult {
  std::uint64_t moves = 0;
  /// Stands for every choice made: a speed-up that changes none leaves it as it was.
  std::uint64_t signature = 0;
};

/// A fixed amount of 4x4 play at `depth`, the same in every build.
BenchResult play_bench_games(Engine& engine, int depth);

}  // namespace twenty48
