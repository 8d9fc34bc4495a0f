#include "train/learner.hpp"

#include <cmath>
#include <limits>
#include <numeric>

namespace twenty48 {
namespace {

constexpr float lambda = 0.75F;

using Floats = float __attribute__((vector_size(16)));

/// Moves four weights at a time towards `error`, and returns how far they went in all.
float correct(Layer& layer, std::span<const std::uint32_t> indices, float error, float step) {
  float* const values = layer.values.span().data();
  Coherence* const errors = layer.errors.span().data();
  const float size = std::abs(error);
  Floats moved{};
  for (std::size_t first = 0; first < indices.size(); first += 4) {
    Floats sums{};
    Floats sizes{};
    for (int lane = 0; lane < 4; ++lane) {
      Coherence& met = errors[indices[first + lane]];
      sums[lane] = met.sum;
      sizes[lane] = met.absolute_sum;
      met = {met.sum + error, met.absolute_sum + size};
    }
    constexpr float fresh = 1e-3F;  // Gives a weight with no history the full rate.
    const Floats change =
        (__builtin_elementwise_abs(sums) + fresh) / (sizes + fresh) * error * step;
    for (int lane = 0; lane < 4; ++lane) values[indices[first + lane]] += change[lane];
    moved += change;
  }
  return moved[0] + moved[1] + moved[2] + moved[3];
}

}  // namespace

Learner::Learner(Model& model, std::uint64_t seed, float rate)
    : model_(model),
      features_(model.shape),
      stakes_(model.shape),
      episodes_(model.shape, seed),
      step_(rate / static_cast<float>(2 * features_.count())) {
  for (Game& game : games_) {
    episodes_.start(game);
    prepare(game);
  }
}

TrainingTally Learner::train(std::uint64_t moves) {
  return take_turns(games_, moves, [this](Game& game, TrainingTally& tally) {
    move(game, tally);
    prepare(game);
  });
}

/// Lists the game's legal slides and starts to fetch their weights.
void Learner::prepare(Game& game) {
  episodes_.list_slides(game);
  features_.find(std::span(game.slides.boards).first(game.choices), game.indices.details.data(),
                 game.indices.blocks.data());
  for (std::size_t index = 0; index < game.choices * features_.count(); ++index) {
    __builtin_prefetch(&model_.details.values[game.indices.details[index]]);
  }
}

void Learner::move(Game& game, TrainingTally& tally) {
  std::size_t best = 0;
  float best_value = game.choices == 0 ? 0 : std::numeric_limits<float>::lowest();
  for (std::size_t choice = 0; choice < game.choices; ++choice) {
    const std::size_t first = choice * features_.count();
    const float total = static_cast<float>(game.slides.gains[choice]) +
                        (stakes_.of(game.slides.boards[choice]) *
                         sum_of(&game.indices.details[first], &game.indices.blocks[first]));
    best = total > best_value ? choice : best;
    best_value = std::max(total, best_value);
  }

  if (game.choices == 0 || game.lesson.moves-- == 0) {
    learn(game, best_value);
    episodes_.restart(game, tally);
    return;
  }
  if (game.unlearnt == run_length) learn(game, best_value);

  game.boards[game.unlearnt] = game.slides.boards[best];
  game.gains[game.unlearnt++] = static_cast<float>(game.slides.gains[best]);
  episodes_.play(game, best, tally);
}

void Learner::learn(Game& game, float last_target) {
  const std::size_t count = features_.count();
  features_.find(std::span(game.boards).first(game.unlearnt), run_.details.data(),
                 run_.blocks.data());
  // No game loses points. A target below zero would teach that dying is better than playing on.
  float target = std::max(last_target, 0.0F);
  for (std::size_t step = game.unlearnt; step-- > 0;) {
    constexpr std::size_t ahead = 2;
    if (step >= ahead) {
      for (const std::uint32_t index :
           std::span(run_.details).subspan((step - ahead) * count, count)) {
        __builtin_prefetch(&model_.details.errors[index], 1);
      }
    }
    const auto details = std::span(run_.details).subspan(step * count, count);
    const auto blocks = std::span(run_.blocks).subspan(step * count, count);
    const float stakes = stakes_.of(game.boards[step]);
    float sum = sum_of(details.data(), blocks.data());
    const float error = (target / stakes) - sum;
    sum += correct(model_.details, details, error, step_);
    sum += correct(model_.blocks, blocks, error, step_);
    const float estimate = std::max(sum * stakes, 0.0F);
    target = game.gains[step] + (lambda * target) + ((1 - lambda) * estimate);
  }
  game.unlearnt = 0;
}

float Learner::sum_of(const std::uint32_t* details, const std::uint32_t* blocks) {
  const float* const detail_values = &model_.details.values[0];
  const float* const block_values = &model_.blocks.values[0];
  std::array<float, 8> sums{};  // Several sums, so that additions do not wait for each other.
  for (std::size_t first = 0; first < features_.count(); first += Features::group_size) {
#pragma unroll
    for (std::size_t lane = 0; lane < Features::group_size; ++lane) {
      sums[lane % 4] += detail_values[details[first + lane]];
      sums[4 + (lane % 4)] += block_values[blocks[first + lane]];
    }
  }
  return std::reduce(sums.begin(), sums.end());
}

}  // namespace twenty48
