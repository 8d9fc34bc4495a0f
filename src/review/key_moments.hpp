#pragma once

#include <span>
#include <vector>

#include "advice/coach.hpp"
#include "review/review.hpp"

namespace twenty48 {

/// How far before its end the cause of a lost game is looked for.
inline constexpr std::size_t ending_moves = 150;

/// A move that the engine dislikes.
struct Suspect {
  std::size_t move = 0;
  double loss = 0;
};

/// Finds the suspects that matter to a person, by play-outs after the move and after the advice:
/// a few for each of many suspects, then many for the most promising.
class MomentSearch {
 public:
  /// `line` outlives the search. `safety` starts at move 0.
  MomentSearch(const Coach& coach, const Line& line, std::size_t moves,
               std::span<const Suspect> suspects, std::span<const SafetyPoint> safety);

  [[nodiscard]] bool done() const { return suspects_.empty() && confirmed_ == shortlist_.size(); }
  [[nodiscard]] double progress() const;
  void step();

  /// Once it is done.
  [[nodiscard]] std::vector<KeyMoment> moments() const;

 private:
  struct Candidate {
    KeyMoment moment;
    double loss = 0;
  };

  [[nodiscard]] bool is_in_ending(std::size_t move) const { return move > last_sound_; }
  void screen(Suspect suspect);
  [[nodiscard]] double gain_of(const KeyMoment& moment, int games, std::uint64_t seed) const;
  [[nodiscard]] std::optional<KeyMoment> ending() const;

  Coach coach_;
  const Line& line_;
  std::size_t moves_;
  /// How many moves had been played when the board was last sound; all, if the game is not lost.
  std::size_t last_sound_;
  bool is_fast_;
  std::vector<Suspect> suspects_;
  std::size_t suspect_count_ = 0;
  std::vector<Candidate> screened_;
  std::vector<Candidate> shortlist_;
  std::size_t confirmed_ = 0;
};

}  // namespace twenty48
