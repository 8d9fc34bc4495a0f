#pragma once

#include <span>
#include <vector>

#include "review/grading.hpp"

namespace twenty48 {

/// A move that is worth a second look.
struct Moment {
  /// Counting from 1.
  std::size_t move = 0;
  Direction played = Direction::left;
  Direction better = Direction::left;
  /// It is where the trouble began, well before the end, whatever its grade.
  bool is_onset = false;
  std::vector<Message> reasons;
};

/// Explains one move of a game; with no reasons if no other was better.
Moment explain_move(const Line& line, std::size_t move, const Verdict& verdict, SpawnRule rule);

/// The few moments that decided the game, in the order of play.
std::vector<Moment> key_moments(const Line& line, std::span<const Verdict> verdicts,
                                SpawnRule rule);

}  // namespace twenty48
