#pragma once

#include <cstdint>
#include <span>

#include "engine/features.hpp"
#include "engine/large_array.hpp"
#include "engine/stakes.hpp"

namespace twenty48 {

/// A trained n-tuple network, as play uses it. Any number of threads may read it.
struct Network {
  Shape shape;
  LargeArray<std::int16_t> weights;
  /// Of the file that it came from, whose name holds it.
  std::uint64_t checksum = 0;
};

/// Says how many points are still to come from boards after a slide.
class Evaluator {
 public:
  /// `size` is the network's or its transpose.
  Evaluator(const Network& network, Size size, Instructions instructions = best_instructions())
      : features_(network.shape.on(size), instructions),
        stakes_(network.shape),
        weights_(network.weights.span().data()),
        unit_(network.shape.unit()) {}

  /// Takes many boards at once, so that their weights load from memory side by side.
  void evaluate(std::span<const Packed> boards, float* values) const;

 private:
  Features features_;
  Stakes stakes_;
  const std::int16_t* weights_;
  float unit_;
};

}  // namespace twenty48
