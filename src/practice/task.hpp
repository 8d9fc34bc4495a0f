#pragma once

#include "practice/reply.hpp"

namespace twenty48 {

/// The course keeps its large tiles in the bottom row, from the left.
inline Home course_home() { return {Size{}, 2}; }

/// What a step of a lesson asks for.
struct Aim {
  enum class Kind : std::uint8_t {
    /// Merge two tiles into `tile`.
    make,
    /// Have `tile`, or a larger one, in `cell`.
    place,
    fill_wall,
    /// Play all the task's moves.
    last,
  };

  Kind kind = Kind::last;
  Tile tile = 0;
  Cell cell = 0;
};

/// One step of a lesson.
///
/// With a number of moves, a move is right if the aim can still be reached in time whatever tiles
/// come, so a wrong move always has a new tile that shows why. In free play, a move is wrong only
/// if it gives up the corner or the wall, or ends the game.
struct Task {
  static constexpr int free_play = 0;

  Board board;
  Aim aim;
  int moves = free_play;
  Message prompt;
  /// What to take from it, told once it is solved.
  Message moral;
  /// Whether the corner tile and the wall row must stay.
  bool holds_home = true;
};

/// On `board`, which `made` right moves have led to.
Replies replies_to(const Task& task, const Board& board, int made);

/// One of the right moves among `replies`.
std::optional<Direction> hint_among(const Replies& replies, const Board& board);

}  // namespace twenty48
