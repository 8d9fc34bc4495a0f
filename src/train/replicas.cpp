#include "train/replicas.hpp"

#include <algorithm>

namespace twenty48 {
namespace {

/// A weight becomes the mean of its copies, each counting by the errors that it met.
void merge_layer(Model& model, std::span<Model> copies, Layer Model::* layer) {
  Layer& shared = model.*layer;
  for (std::size_t index = 0; index < shared.values.span().size(); ++index) {
    const float before = shared.values[index];
    const auto has_learnt = [&](const Model& copy) {
      return (copy.*layer).values[index] != before;
    };
    if (std::ranges::none_of(copies, has_learnt)) continue;

    const Coherence met_before = shared.errors[index];
    Coherence met = met_before;
    float change = 0;
    float evidence = 0;
    for (const Model& copy : copies) {
      const Coherence own = (copy.*layer).errors[index];
      const float added = own.absolute_sum - met_before.absolute_sum;
      met = {met.sum + (own.sum - met_before.sum), met.absolute_sum + added};
      // Small errors vanish in the sum of a very busy weight.
      const float share = has_learnt(copy) ? std::max(added, 1.0F) : 0;
      change += share * ((copy.*layer).values[index] - before);
      evidence += share;
    }
    shared.values[index] += change / evidence;
    shared.errors[index] = met;
    for (Model& copy : copies) {
      (copy.*layer).values[index] = shared.values[index];
      (copy.*layer).errors[index] = met;
    }
  }
}

}  // namespace

void merge_copies(Model& model, std::span<Model> copies) {
  merge_layer(model, copies, &Model::blocks);
  merge_layer(model, copies, &Model::details);
}

/// A weight becomes the mean of the copies that changed it, and as old as the oldest.
void merge_copies(SurvivalModel& model, std::span<SurvivalModel> copies) {
  for (std::size_t index = 0; index < model.words.span().size(); ++index) {
    std::int64_t sum = 0;
    std::int64_t changed = 0;
    std::int32_t age = 0;
    for (const SurvivalModel& copy : copies) {
      const std::int32_t word = copy.words[index];
      if (word == model.words[index]) continue;
      sum += (word - SurvivalModel::age_of(word)) / SurvivalModel::ages;
      age = std::max(age, SurvivalModel::age_of(word));
      ++changed;
    }
    if (changed == 0) continue;
    model.words[index] = static_cast<std::int32_t>(sum / changed * SurvivalModel::ages) + age;
    for (SurvivalModel& copy : copies) copy.words[index] = model.words[index];
  }
}

void fade_history(Model& model) {
  for (Layer* layer : {&model.blocks, &model.details}) {
    for (Coherence& met : layer->errors.span()) met = {met.sum / 2, met.absolute_sum / 2};
  }
}

void fade_history(SurvivalModel& model) {
  for (std::int32_t& word : model.words.span()) {
    const std::int32_t age = SurvivalModel::age_of(word);
    word -= age > 1 && age != SurvivalModel::frozen ? 1 : 0;
  }
}

}  // namespace twenty48
