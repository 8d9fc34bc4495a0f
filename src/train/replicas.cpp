#include "train/replicas.hpp"

#include <algorithm>

namespace twenty48 {
namespace {

void fade_errors(Model& model) {
  for (Layer* layer : {&model.blocks, &model.details}) {
    for (Coherence& met : layer->errors.span()) met = {met.sum / 2, met.absolute_sum / 2};
  }
}

}  // namespace

Replicas::Replicas(Model& model, std::size_t count) : model_(model) {
  while (count > 1 && copies_.size() < count) {
    const auto parts = copies_.emplace_back(model.shape, 0).memory();
    for (std::size_t part = 0; part < parts.size(); ++part) {
      std::ranges::copy(model.memory()[part], parts[part].begin());
    }
  }
}

void Replicas::merge() {
  if (copies_.empty()) return;
  merge(&Model::blocks);
  merge(&Model::details);
}

/// A weight becomes the mean of its copies, each counting by the errors that it met.
void Replicas::merge(Layer Model::* layer) {
  Layer& shared = model_.*layer;
  for (std::size_t index = 0; index < shared.values.span().size(); ++index) {
    const float before = shared.values[index];
    const auto has_learnt = [&](const Model& copy) {
      return (copy.*layer).values[index] != before;
    };
    if (std::ranges::none_of(copies_, has_learnt)) continue;

    const Coherence met_before = shared.errors[index];
    Coherence met = met_before;
    float change = 0;
    float evidence = 0;
    for (const Model& copy : copies_) {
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
    for (Model& copy : copies_) {
      (copy.*layer).values[index] = shared.values[index];
      (copy.*layer).errors[index] = met;
    }
  }
}

void Replicas::fade() {
  fade_errors(model_);
  std::ranges::for_each(copies_, fade_errors);
}

}  // namespace twenty48
