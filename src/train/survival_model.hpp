#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "engine/large_array.hpp"
#include "engine/shape.hpp"

namespace twenty48 {

/// A survival network in training. Training waits on memory, so all that it knows of a weight
/// shares one word: the value in fixed point, and its **age** in the lowest bits. The age is about
/// the base-2 logarithm of how often the weight was met (Morris, 1978), and sets its learning rate.
struct SurvivalModel {
  static constexpr std::int32_t ages = 32;
  /// The age of a pruned weight, which learns no more.
  static constexpr std::int32_t frozen = ages - 1;
  /// What 1 in a word stands for, in the base-2 logarithm of the odds.
  static constexpr float unit = 0x1p-27F;

  Shape shape;
  LargeArray<std::int32_t> words;
  std::uint64_t moves_trained = 0;

  explicit SurvivalModel(const Shape& model_shape) : shape(model_shape), words(shape.weights()) {
    std::ranges::fill(words.span(), 0);
  }

  static constexpr std::int32_t age_of(std::int32_t word) { return word & (ages - 1); }

  /// All that training has learnt, for a checkpoint to write or fill.
  std::array<std::span<std::byte>, 2> memory() {
    return {std::as_writable_bytes(std::span(&moves_trained, 1)),
            std::as_writable_bytes(words.span())};
  }
};

}  // namespace twenty48
