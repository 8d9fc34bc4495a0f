#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "engine/engine.hpp"
#include "record/line.hpp"

namespace twenty48 {

/// `ungraded` is for boards where the engine's values are too rough to judge by.
enum class Grade : std::uint8_t { ungraded, forced, best, good, inaccuracy, mistake, blunder };

constexpr std::string_view name_of(Grade grade) {
  constexpr std::array<std::string_view, 7> names{"ungraded",   "forced",  "best",   "good",
                                                  "inaccuracy", "mistake", "blunder"};
  return names[static_cast<std::size_t>(grade)];
}

/// The share of the expected remaining points from which each grade starts.
inline constexpr double inaccuracy_share = 0.03;
inline constexpr double mistake_share = 0.10;
inline constexpr double blunder_share = 0.25;

/// The verdict on a choice, made before the new tile fell.
struct Verdict {
  Direction played = Direction::left;
  Direction best = Direction::left;
  Grade grade = Grade::ungraded;
  /// The points to come with the best move.
  double prospects = 0;
  double points_lost = 0;
  /// The share of the prospects that the move gave up, and that the worst move would have.
  double loss = 0;
  double stake = 0;
  /// The loss as it weighs for a person; see `harm_of`.
  double harm = 0;
  /// The points that the new tile added to what was expected; negative if it hurt.
  double luck = 0;
  /// The variance of that figure over all the tiles that could have fallen.
  double luck_variance = 0;

  [[nodiscard]] bool is_choice() const { return grade >= Grade::best; }
};

/// `played` must be a legal move.
Verdict judge(Engine& engine, const Board& board, Direction played, SpawnRule rule);

/// Judges a game move by move, so that its caller can show results early, or stop.
class Grader {
 public:
  /// `engine` and `line` outlive the grader. It judges the first `moves` moves.
  Grader(Engine& engine, const Line& line, std::size_t moves, SpawnRule rule)
      : engine_(engine), line_(line), moves_(moves), rule_(rule), position_(line.position(0)) {}

  [[nodiscard]] bool done() const { return verdicts_.size() == moves_; }
  [[nodiscard]] std::span<const Verdict> verdicts() const { return verdicts_; }
  /// Before the move that is judged next.
  [[nodiscard]] const Position& position() const { return position_; }

  const Verdict& judge_next();

 private:
  Engine& engine_;
  const Line& line_;
  std::size_t moves_;
  SpawnRule rule_;
  Position position_;
  std::vector<Verdict> verdicts_;
};

}  // namespace twenty48
