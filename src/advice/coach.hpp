#pragma once

#include <optional>

#include "advice/pattern.hpp"
#include "engine/engine.hpp"

namespace twenty48 {

/// A move that gives up this share more than the advice is worse; one that gives up less is as
/// good.
inline constexpr double worse_share = 0.02;

/// How a move compares with the advice. The coach stops a `bad` one.
enum class Standing : std::uint8_t { advised, good, worse, bad };

constexpr std::string_view name_of(Standing standing) {
  constexpr std::array<std::string_view, 4> names{"advised", "good", "worse", "bad"};
  return names[static_cast<std::size_t>(standing)];
}

/// What the coach has to say about one board.
struct Advice {
  Analysis analysis;
  /// The move for a person, and what it does; nothing if the game is over.
  std::optional<Direction> move;
  std::optional<Finding> purpose;
  /// Which moves are worse than the advice and, where a pattern shows it, why.
  ByDirection<bool> is_worse;
  ByDirection<std::optional<Finding>> faults;
  /// The faults so bad that the coach would stop the move.
  ByDirection<std::optional<Finding>> warnings;

  [[nodiscard]] Standing standing(Direction way) const {
    if (way == move) return Standing::advised;
    return warnings[way] ? Standing::bad : is_worse[way] ? Standing::worse : Standing::good;
  }
};

/// Turns an engine's values into advice for a person. An engine made with no network,
/// `Engine(size, nullptr)`, gives a coach that works by the rules alone, on any size.
/// The same board always gets the same answer.
class Coach {
 public:
  /// `engine` outlives the coach.
  Coach(Engine& engine, SpawnRule rule) : engine_(engine), rule_(rule) {}

  [[nodiscard]] SpawnRule rule() const { return rule_; }

  /// The search that the page's coach makes: to a fixed depth, never by the clock.
  [[nodiscard]] Analysis analyse(const Board& board) const;

  [[nodiscard]] Advice advise(const Board& board) const { return advise(board, analyse(board)); }
  [[nodiscard]] Advice advise(const Board& board, const Analysis& analysis) const;

  /// `advise(board).warnings[move]`, and much quicker for a harmless move, which most are.
  [[nodiscard]] std::optional<Finding> warning(const Board& board, Direction move) const;

  /// The move's harm by a shallow search; 0 for one that wins or moves nothing.
  [[nodiscard]] double loss_at_a_glance(const Board& board, Direction move) const;

 private:
  [[nodiscard]] bool is_suspect(const Board& board, Direction move) const;
  [[nodiscard]] bool is_dangerous(const Board& board, Direction move, Direction advised,
                                  const Analysis& analysis) const;

  Engine& engine_;
  SpawnRule rule_;
};

/// The share of its prospects that a legal move gives up against the best one.
double loss_of(const Board& board, const Analysis& analysis, Direction move);

/// The same for a person. The 4x4 engine recovers from almost anything, so until the player has
/// passed the goal, the person's risk is taken as the fourth root of the engine's.
double harm_of(const Board& board, const Analysis& analysis, Direction move);

/// Of the moves that are about as good as the best, the one that best keeps the corner and the
/// wall.
std::optional<Direction> advised_move(const Board& board, const Analysis& analysis);

/// The best move that keeps more of the corner and the wall than `move` does.
std::optional<Direction> tidier_move(const Board& board, const Analysis& analysis, Direction move);

/// Whether the move makes the tile that wins on this size, for the first time.
bool wins(const Board& board, Direction move);

}  // namespace twenty48
