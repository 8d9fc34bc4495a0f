#pragma once

#include <array>
#include <cstdint>

#include "engine/stakes.hpp"
#include "train/episodes.hpp"
#include "train/model.hpp"

namespace twenty48 {

/// One thread's training of a points network: TD(lambda) on the board after the slide, by
/// self-play.
class Learner {
 public:
  /// `rate` is the share of an error that a weight at full coherence corrects.
  Learner(Model& model, std::uint64_t seed, float rate);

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

  struct Game : Episode {
    Indices<4> indices{};
    std::size_t unlearnt = 0;
    std::array<Packed, run_length> boards{};
    std::array<float, run_length> gains{};
  };

  void prepare(Game& game);
  void move(Game& game, TrainingTally& tally);
  void learn(Game& game, float last_target);
  [[nodiscard]] float sum_of(const std::uint32_t* details, const std::uint32_t* blocks);

  Model& model_;
  Features features_;
  Stakes stakes_;
  Episodes episodes_;
  float step_;
  std::array<Game, 2> games_{};
  Indices<run_length> run_{};
};

}  // namespace twenty48
