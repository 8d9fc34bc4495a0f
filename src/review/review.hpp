#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "advice/pattern.hpp"
#include "review/summary.hpp"

/// What a review tells about a game. Moves count from 1.
namespace twenty48 {

/// A move where the coach's advice would have helped a person.
struct KeyMoment {
  enum class Kind : std::uint8_t {
    slip,
    /// The board never became sound again.
    breaking,
    /// The game ended within a few moves.
    fatal,
    /// The costliest move of an ending that a casual player would have lost either way.
    costliest,
  };

  std::size_t move = 0;
  Kind kind = Kind::slip;
  /// Before the move.
  Board board;
  Direction played = Direction::left;
  Direction advice = Direction::left;
  Finding finding;
  /// How much the advice raises a simulated casual player's chance of lasting 100 moves.
  double gain = 0;
};

/// Such as "How the game was lost".
Message title_of(KeyMoment::Kind kind);

/// A move that the coach would have warned of.
struct Slip {
  std::size_t move = 0;
  Finding finding;
  double loss = 0;
};

/// The one habit to change.
struct Lesson {
  Pattern pattern = Pattern::left_corner;
  /// How it showed in this game.
  Message evidence;

  [[nodiscard]] Message text() const { return joined(rule_of(pattern), evidence); }
};

struct SafetyPoint {
  /// How many moves had been played.
  std::size_t move = 0;
  double share = 0;
};

/// The move that first made a large tile.
struct Milestone {
  std::size_t move = 0;
  Tile tile = 0;
};

struct Review {
  std::vector<Verdict> verdicts;
  Summary summary;
  std::vector<SafetyPoint> safety;
  std::vector<Milestone> milestones;
  std::vector<Slip> slips;
  /// At most three, in the order of play.
  std::vector<KeyMoment> moments;
  std::optional<Lesson> lesson;
};

}  // namespace twenty48
