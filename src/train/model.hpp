#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "engine/large_array.hpp"
#include "engine/shape.hpp"

namespace twenty48 {

/// A network in training. Training waits on memory, so all that it knows of a weight shares one
/// word: the value in fixed point, and its **age** in the lowest bits. The age is about the base-2
/// logarithm of how often the weight was met (Morris, 1978), and sets its learning rate.
struct Model {
  static constexpr std::int32_t ages = 32;
  /// The age of a pruned weight, which learns no more.
  static constexpr std::int32_t frozen = ages - 1;
  /// What 1 in a word stands for, in the steps of a shipped weight.
  static constexpr float unit = 0x1p-18F;

  Shape shape;
  /// One for each weight. A points network then has one for each block, which adds to all the
  /// block's weights: one that training never met, or packing dropped, is then still about right.
  LargeArray<std::int32_t> words;
  std::uint64_t moves_trained = 0;

  explicit Model(const Shape& model_shape)
      : shape(model_shape),
        words(shape.weights() + (shape.values_survival() ? 0 : shape.blocks())) {
    std::ranges::fill(words.span(), 0);
    if (shape.is_late) scatter_lanes();
  }

  /// Makes every board of a new points network worth about so many points. That draws play to
  /// boards which it has not tried. Returns false if the weights had to stop at their limit.
  bool start_at(double points);

  static constexpr std::int32_t age_of(std::int32_t word) { return word & (ages - 1); }

  /// All that training has learnt, for a checkpoint to write or fill.
  std::array<std::span<std::byte>, 2> memory() {
    return {std::as_writable_bytes(std::span(&moves_trained, 1)),
            std::as_writable_bytes(words.span())};
  }

 private:
  /// Lanes that started alike would stay alike. So in each of the late network's rows and columns,
  /// each digit in each cell starts with a small random vector.
  void scatter_lanes();
};

}  // namespace twenty48
