#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "engine/features.hpp"

namespace twenty48 {

/// The chance for odds of about 2 to the power `log_odds`. It uses no library function, so that
/// every build gets the same bits; training fits the weights to this very curve.
inline float chance_from(float log_odds) {
  constexpr float limit = 20;
  constexpr float exponent_bias = 127;
  constexpr std::uint32_t one_exponent = 1U << 23U;
  // A float's bits, read as a number, are its logarithm but for a parabola within each octave.
  const float biased = std::min(std::max(log_odds, -limit), limit) + exponent_bias;
  const float fraction = biased - static_cast<float>(static_cast<std::int32_t>(biased));
  const float bent = biased - (0.344F * fraction * (1 - fraction));
  const auto odds = std::bit_cast<float>(static_cast<std::int32_t>(bent * one_exponent));
  return odds / (1 + odds);
}

/// Finds the weights of boards in a survival network.
class SurvivalFeatures {
 public:
  /// The tuples in each mirror image and rotation come first, and then the quads in each place.
  static constexpr std::size_t tuple_count = 2 * Features::group_size;
  static constexpr std::size_t count = tuple_count + Features::group_size;

  using Lanes = std::array<std::uint8_t, Features::group_size>;

  /// What a set of tiles from 256 up, one bit for each, means to the tuples.
  struct Stage {
    Lanes digit_of_tile;
    std::uint32_t first_weight;
  };

  struct Tables {
    std::array<Features::Group, 2> tuples;
    /// Each place of a quad is its own mirror image, and so reads two ways. The lower index counts.
    std::array<std::array<Lanes, 4>, 2> quad_cells;
    std::array<std::uint32_t, Features::group_size> first_quad_weight;
    std::array<Stage, 256> stages;
    std::uint8_t quad_radix;
  };

  explicit SurvivalFeatures(const Shape& shape, Instructions instructions = best_instructions());

  /// Writes `count` indices for each board. To the quads, a tile above the shape's largest counts
  /// as the largest.
  void find(std::span<const Packed> boards, std::uint32_t* weights) const {
    finder_(tables_, boards, weights);
  }

 private:
  Tables tables_{};
  void (*finder_)(const Tables&, std::span<const Packed>, std::uint32_t*);
};

}  // namespace twenty48
