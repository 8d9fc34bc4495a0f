#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/network.hpp"
#include "train/curriculum.hpp"
#include "train/model.hpp"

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

/// One thread's training: TD(lambda) on the board after the slide, by self-play.
class Learner {
 public:
  /// `rate` is the share of an error that a weight at full coherence corrects. A formation network
  /// needs `general`, the 4x4 network, to value the boards on which its lessons end.
  Learner(Model& model, std::uint64_t seed, float rate, const Network* general = nullptr);

  /// Plays and learns from about `moves` moves.
  TrainingTally train(std::uint64_t moves);

 private:
  /// Moves are learnt last first, in runs short enough that their weights are still in the cache.
  static constexpr std::size_t run_length = 64;

  /// Where the weights of some boards lie.
  template <std::size_t boards>
  struct Indices {
    alignas(64) std::array<std::uint32_t, boards * Features::most> details;
    alignas(64) std::array<std::uint32_t, boards * Features::most> blocks;
  };

  /// A game under way. Several take turns, so that one's weights load while another moves.
  struct Game {
    Lesson lesson;
    Score score = 0;
    std::size_t choices = 0;
    PackedSlides slides{};
    Indices<4> indices{};
    std::size_t unlearnt = 0;
    std::array<Packed, run_length> boards{};
    std::array<float, run_length> gains{};
  };

  void prepare(Game& game);
  static void keep_formation(Game& game);
  /// The points to come after each of the game's slides. Returns false if `general_` gave them.
  bool value_choices(const Game& game, float* values);
  void move(Game& game, TrainingTally& tally);
  void learn(Game& game, float last_target);
  [[nodiscard]] float sum_of(const std::uint32_t* details, const std::uint32_t* blocks);

  Model& model_;
  PackedRules rules_;
  Features features_;
  /// As many as there are features, or none for a formation network.
  std::size_t block_count_;
  std::optional<Evaluator> general_;
  Stakes stakes_;
  Curriculum curriculum_;
  Random random_;
  float step_;
  std::array<Game, 2> games_{};
  Indices<run_length> run_{};
};

}  // namespace twenty48
