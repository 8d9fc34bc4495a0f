#pragma once

#include <cstdint>

#include "rules/board.hpp"

namespace twenty48 {

struct TrainingTally {
  std::uint64_t moves = 0;
  std::uint64_t whole_games = 0;
  Score total_score = 0;

  TrainingTally& operator+=(const TrainingTally& other) {
    moves += other.moves;
    whole_games += other.whole_games;
    total_score += other.total_score;
    return *this;
  }
};

}  // namespace twenty48
