#include "train/survival_learner.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

namespace twenty48 {
namespace {

constexpr float lambda = 0.6F;
/// An error in the chance becomes one in the log odds through the curve's slope, taken as at least
/// this. Without the floor, one loss from a safe board would wreck its weights.
constexpr float least_slope = 0.01F;
/// A quad stands for two of the 64 images of all tuples and quads, and so learns twice as fast.
constexpr float images = 64;

constexpr std::size_t count = SurvivalFeatures::count;
constexpr std::int32_t ages = SurvivalModel::ages;

/// Each move survived forgives this share of the risk to come, so the network looks about 500 moves
/// ahead. A longer view learns far more slowly. On the last stretch to 32768 nothing is forgiven,
/// or a formation that lasts a while and then fails would look nearly as good as a sound one.
float forgiveness_on(const Board& board) {
  constexpr Score stretch = 512;
  return board.tile_sum() / stretch == (32768 / stretch) - 1 ? 0 : 0.002F;
}

float log_odds_of(std::int64_t sum) { return static_cast<float>(sum) * SurvivalModel::unit; }

}  // namespace

SurvivalLearner::SurvivalLearner(SurvivalModel& model, std::uint64_t seed, float rate,
                                 Emphasis emphasis)
    : model_(model), features_(model.shape), episodes_(model.shape, seed, emphasis) {
  // The rate falls with the square root of how often a weight was met, down to a hundredth.
  for (int age = 0; age < SurvivalModel::frozen; ++age) {
    const float share = std::max(6 / std::sqrt(std::ldexp(1.0F, age) + 36), 0.01F);
    rates_[age] = rate * share / (images * SurvivalModel::unit * ages);
  }
  for (Game& game : games_) {
    episodes_.start(game);
    prepare(game);
  }
}

TrainingTally SurvivalLearner::train(std::uint64_t moves) {
  return take_turns(games_, moves, [this](Game& game, TrainingTally& tally) {
    move(game, tally);
    prepare(game);
  });
}

/// Lists the game's legal slides and starts to fetch their weights.
void SurvivalLearner::prepare(Game& game) {
  episodes_.list_slides(game);
  features_.find(std::span(game.slides.boards).first(game.choices), game.indices.data());
  const std::int32_t* const words = model_.words.span().data();
  for (std::size_t first = 0; first < game.choices * count; first += count) {
#pragma unroll
    for (std::size_t tuple = 0; tuple < SurvivalFeatures::tuple_count; ++tuple) {
      __builtin_prefetch(&words[game.indices[first + tuple]]);
    }
  }
}

void SurvivalLearner::move(Game& game, TrainingTally& tally) {
  std::size_t best = 0;
  std::int64_t best_sum = std::numeric_limits<std::int64_t>::lowest();
  for (std::size_t choice = 0; choice < game.choices; ++choice) {
    const std::int64_t sum = sum_of(&game.indices[choice * count]);
    best = sum > best_sum ? choice : best;
    best_sum = std::max(sum, best_sum);
  }

  const bool ends = game.choices == 0 || game.lesson.moves-- == 0;
  if (ends || game.unlearnt == run_length) {
    learn(game, chance_from(log_odds_of(best_sum)));
  }
  if (ends) {
    episodes_.restart(game, tally);
    return;
  }

  std::copy_n(&game.indices[best * count], count, game.run[game.unlearnt++].begin());
  episodes_.play(game, best, tally);
}

void SurvivalLearner::learn(Game& game, float next_chance) {
  const float forgiveness = forgiveness_on(unpack(game.lesson.board, model_.shape.size));
  float target = game.choices == 0 ? 0 : std::lerp(next_chance, 1.0F, forgiveness);
  for (std::size_t step = game.unlearnt; step-- > 0;) {
    const Indices& indices = game.run[step];
    const float chance = chance_from(log_odds_of(sum_of(indices.data())));
    const float slope = std::numbers::ln2_v<float> * std::max(chance * (1 - chance), least_slope);
    const float estimate = chance_from(correct(indices, (target - chance) / slope));
    target = forgiveness + ((1 - forgiveness) * ((lambda * target) + ((1 - lambda) * estimate)));
  }
  game.unlearnt = 0;
}

float SurvivalLearner::correct(const Indices& indices, float error) {
  // Rounding at random keeps the many tiny errors of safe boards from being lost.
  const std::uint64_t random = episodes_.random().next();
  const float dither = std::copysign(static_cast<float>(random >> 48U) * 0x1p-16F, error);
  // A weight of age n grows older one time in 2^n.
  const int oldest_to_grow = std::countr_zero(random | (1U << (SurvivalModel::frozen - 2U)));
  std::array<std::uint32_t, ages> tuple_steps;
  std::array<std::uint32_t, ages> quad_steps;
  for (int age = 0; age < ages; ++age) {
    const auto step = static_cast<std::int32_t>((rates_[age] * error) + dither);
    const std::uint32_t change = static_cast<std::uint32_t>(step) * ages;
    tuple_steps[age] = change + (age <= oldest_to_grow ? 1 : 0);
    quad_steps[age] = tuple_steps[age] + change;
  }
  std::int32_t* const words = model_.words.span().data();
  std::int64_t sum = 0;
#pragma unroll
  for (std::size_t feature = 0; feature < count; ++feature) {
    const auto& steps = feature < SurvivalFeatures::tuple_count ? tuple_steps : quad_steps;
    std::int32_t& word = words[indices[feature]];
    word = static_cast<std::int32_t>(word + steps[SurvivalModel::age_of(word)]);
    sum += word;
  }
  return log_odds_of(sum);
}

std::int64_t SurvivalLearner::sum_of(const std::uint32_t* indices) const {
  const std::int32_t* const words = model_.words.span().data();
  std::int64_t sum = 0;
#pragma unroll
  for (std::size_t feature = 0; feature < count; ++feature) sum += words[indices[feature]];
  return sum;
}

}  // namespace twenty48
