#pragma once

#include <array>
#include <cstdint>

#include "engine/survival.hpp"
#include "train/episodes.hpp"
#include "train/survival_model.hpp"

namespace twenty48 {

/// One thread's training of a survival network: TD(lambda) on the board after the slide, by
/// self-play.
class SurvivalLearner {
 public:
  /// `rate` is the share of an error that fresh weights correct.
  SurvivalLearner(SurvivalModel& model, std::uint64_t seed, float rate,
                  Emphasis emphasis = Emphasis::whole_game);

  /// Plays and learns from about `moves` moves.
  TrainingTally train(std::uint64_t moves);

 private:
  /// Moves are learnt last first, in runs short enough that their weights are still in the cache.
  static constexpr std::size_t run_length = 64;

  using Indices = std::array<std::uint32_t, SurvivalFeatures::count>;

  struct Game : Episode {
    alignas(64) std::array<std::uint32_t, 4 * SurvivalFeatures::count> indices{};
    std::size_t unlearnt = 0;
    alignas(64) std::array<Indices, run_length> run{};
  };

  void prepare(Game& game);
  void move(Game& game, TrainingTally& tally);
  /// `next_chance` is that after the best slide from the game's board, if there is one.
  void learn(Game& game, float next_chance);
  /// Moves the weights by `error`, each at its own rate, and returns their new log odds.
  float correct(const Indices& indices, float error);
  [[nodiscard]] std::int64_t sum_of(const std::uint32_t* indices) const;

  SurvivalModel& model_;
  SurvivalFeatures features_;
  Episodes episodes_;
  /// For each age, how far an error of 1 moves a word, in steps that leave the age alone.
  std::array<float, SurvivalModel::ages> rates_{};
  std::array<Game, 2> games_{};
};

}  // namespace twenty48
