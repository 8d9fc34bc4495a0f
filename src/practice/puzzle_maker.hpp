#pragma once

#include <set>

#include "engine/engine.hpp"
#include "practice/puzzle.hpp"
#include "record/record.hpp"

/// Finds boards where play-outs by simulated people show one move to be clearly right, and where
/// the coach can say what is wrong with each of the others. It needs no weights.
namespace twenty48 {

/// A key moment of a review as a puzzle. Nothing unless these are two different legal moves.
std::optional<Puzzle> puzzle_from_mistake(const Board& board, SpawnRule rule, Direction played,
                                          Direction advice, Pattern pattern);

/// Makes 4x4 puzzles from simulated games, in all corners and with no pattern much more often than
/// the others.
class PuzzleMaker {
 public:
  explicit PuzzleMaker(std::uint64_t seed) : random_(mix(seed)) {}

  Puzzle next();

 private:
  Board next_board();
  [[nodiscard]] bool is_wanted(const Puzzle& puzzle) const;

  Random random_;
  Engine engine_{Size{}, nullptr};
  /// The game in play, with its large tiles at the top left.
  Board board_;
  std::size_t games_ = 0;
  std::set<std::string> keys_;
  std::array<std::size_t, pattern_count> patterns_{};
  ByDirection<std::size_t> solutions_;
};

/// Up to `count` puzzles from the games, first those where the player went wrong. `seed` chooses
/// among them. The search is bounded, however many and however long the games are.
std::vector<Puzzle> puzzles_in(std::span<const Record> games, std::size_t count,
                               std::uint64_t seed);

}  // namespace twenty48
