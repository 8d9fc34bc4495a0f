#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "train/model.hpp"
#include "train/survival_model.hpp"

namespace twenty48 {

/// Gives `model` and every copy what the copies have learnt since they last equalled it.
void merge_copies(Model& model, std::span<Model> copies);
void merge_copies(SurvivalModel& model, std::span<SurvivalModel> copies);

/// Halves the weight of the past, so that a settled weight can follow a change of strategy.
void fade_history(Model& model);
void fade_history(SurvivalModel& model);

/// A copy of a model for each thread to train. Threads that shared one would pass its busiest
/// weights from cache to cache, and two of them would be no faster than one.
template <typename AnyModel>
class Replicas {
 public:
  /// A single thread trains `model` itself.
  Replicas(AnyModel& model, std::size_t count) : model_(model) {
    while (count > 1 && copies_.size() < count) {
      const auto parts = copies_.emplace_back(model.shape).memory();
      for (std::size_t part = 0; part < parts.size(); ++part) {
        std::ranges::copy(model.memory()[part], parts[part].begin());
      }
    }
  }

  AnyModel& operator[](std::size_t index) { return copies_.empty() ? model_ : copies_[index]; }

  /// No thread may be training meanwhile.
  void merge() {
    if (!copies_.empty()) merge_copies(model_, copies_);
  }

  void fade() {
    fade_history(model_);
    for (AnyModel& copy : copies_) fade_history(copy);
  }

 private:
  AnyModel& model_;
  std::vector<AnyModel> copies_;
};

}  // namespace twenty48
