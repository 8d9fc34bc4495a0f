#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "endgame/chances.hpp"

namespace twenty48 {

/// How much of the best chance a move gave up: none, under 1%, under 5%, under 20%, or more.
enum class DrillGrade : std::uint8_t { best, good, inaccuracy, mistake, blunder };

constexpr std::string_view name_of(DrillGrade grade) {
  constexpr std::array<std::string_view, 5> names{"best", "good", "inaccuracy", "mistake",
                                                  "blunder"};
  return names[static_cast<std::size_t>(grade)];
}

enum class DrillStatus : std::uint8_t { playing, won, lost };

constexpr std::string_view name_of(DrillStatus status) {
  constexpr std::array<std::string_view, 3> names{"playing", "won", "lost"};
  return names[static_cast<std::size_t>(status)];
}

struct DrillMove {
  Direction direction;
  /// Of the board on which it was made.
  MoveChances chances;
  std::vector<TileMotion> motions;
  Spawn spawn;
  Board board;

  /// The share of the best chance that it kept.
  [[nodiscard]] double kept() const;
  [[nodiscard]] DrillGrade grade() const;
};

/// Plays an endgame through, and grades each move by its exact chance.
class Drill {
 public:
  /// `table` outlives the drill, and is finished before the first move. `seed` deals the tiles.
  Drill(const ChanceTable& table, std::uint64_t seed) : table_(table), seed_(seed) {}

  [[nodiscard]] const Board& board() const;
  [[nodiscard]] std::span<const DrillMove> moves() const { return moves_; }
  /// Lost means that no play can reach the goal any more.
  [[nodiscard]] DrillStatus status() const;
  /// No direction has one once the drill is won.
  [[nodiscard]] MoveChances chances() const;
  /// The product of the shares that the moves kept, which luck has no part in.
  [[nodiscard]] double accuracy() const;

  /// False where the move is not allowed, or the drill is over.
  bool move(Direction direction);
  /// As in a game, the same move then gets the same tile again.
  void undo();
  /// Goes back to the start, with other tiles to come.
  void restart();

 private:
  const ChanceTable& table_;
  std::uint64_t seed_;
  std::vector<DrillMove> moves_;
};

}  // namespace twenty48
