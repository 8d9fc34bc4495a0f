#pragma once

#include "advice/coach.hpp"
#include "review/key_moments.hpp"
#include "review/lesson.hpp"
#include "review/review.hpp"

namespace twenty48 {

/// Reviews a game in steps of a few milliseconds, so that its caller can show progress, or stop.
/// With an engine that has no network there are no grades, and all the rest comes from the rules.
class Reviewer {
 public:
  /// `engine` and `line` outlive the reviewer. It reviews the first `moves` moves.
  Reviewer(Engine& engine, const Line& line, std::size_t moves, SpawnRule rule);

  [[nodiscard]] bool done() const { return grader_.done() && search_ && search_->done(); }
  /// From 0 to 1.
  [[nodiscard]] double progress() const;
  void step();

  /// Once it is done.
  [[nodiscard]] Review result() const;

 private:
  void read_move();
  void note_fault(const Board& board, std::size_t move, const Verdict& verdict);
  void note_position(const Board& board, std::size_t move);

  Coach coach_;
  const Line& line_;
  std::size_t moves_;
  Grader grader_;
  Review review_;
  Tile top_;
  CornerUse corner_use_;
  std::vector<Suspect> suspects_;
  std::optional<MomentSearch> search_;
};

/// The whole review in one call.
Review review_of(Engine& engine, const Line& line, std::size_t moves, SpawnRule rule);

}  // namespace twenty48
