#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>

#include "engine/features.hpp"
#include "engine/large_array.hpp"

namespace twenty48 {

/// The errors that one weight has met. While they point one way it learns fast; once they cancel
/// out it settles (temporal coherence: Beal and Smith, 1999).
struct Coherence {
  float sum;
  float absolute_sum;

  /// With errors that cancel out without end, a weight never moves again.
  static constexpr Coherence frozen() { return {0, std::numeric_limits<float>::infinity()}; }
  [[nodiscard]] bool is_frozen() const { return absolute_sum == frozen().absolute_sum; }
};

/// Values are read far more often than they change, so their errors lie apart from them.
struct Layer {
  LargeArray<float> values;
  LargeArray<Coherence> errors;

  Layer(std::size_t size, float value) : values(size), errors(size) {
    std::ranges::fill(values.span(), value);
    std::ranges::fill(errors.span(), Coherence{});
  }
};

/// A points network in training. A weight is its block's value plus a detail of its own. The block
/// learns for all its weights, so one that training never met, or packing dropped, is still about
/// right.
struct Model {
  Shape shape;
  Layer blocks;
  Layer details;
  std::uint64_t moves_trained = 0;

  /// Every board starts out worth `optimism`, which draws play to boards not yet tried.
  explicit Model(const Shape& model_shape, float optimism = 0)
      : shape(model_shape),
        blocks(shape.blocks(), optimism / static_cast<float>(Features(shape).count())),
        details(shape.weights(), 0) {}

  /// All that training has learnt, for a checkpoint to write or fill.
  std::array<std::span<std::byte>, 5> memory() {
    return {std::as_writable_bytes(std::span(&moves_trained, 1)),
            std::as_writable_bytes(blocks.values.span()),
            std::as_writable_bytes(blocks.errors.span()),
            std::as_writable_bytes(details.values.span()),
            std::as_writable_bytes(details.errors.span())};
  }
};

}  // namespace twenty48
