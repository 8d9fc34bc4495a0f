#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/shape.hpp"

namespace twenty48 {

/// The factor on a board's weights, which falls as its large tiles pile up. Disorder costs a share
/// of the points to come, and late in a game few are left: weights that were simply added would
/// charge the early price there, make every late board look lost, and never learn to play one.
class Stakes {
 public:
  explicit Stakes(const Shape& shape) {
    const auto load_of = [largest = int{shape.largest_tile()}](unsigned tile) {
      return largest_load >> std::max(largest - static_cast<int>(tile), 0);
    };
    for (unsigned pair = 0; pair < loads_.size(); ++pair) {
      loads_[pair] = static_cast<std::uint8_t>(load_of(pair % 16) + load_of(pair / 16));
    }
  }

  [[nodiscard]] float of(Packed board) const {
    unsigned load = 0;
    for (unsigned shift = 0; shift < 64; shift += 8) load += loads_[(board >> shift) & 0xffU];
    return static_cast<float>(full_load - std::min(load, 2 * largest_load)) * (1.0F / full_load);
  }

 private:
  /// What the network's largest tile counts. Each smaller tile counts half, down to nothing.
  static constexpr unsigned largest_load = 16;
  static constexpr unsigned full_load = 38;

  /// For each pair of cells.
  std::array<std::uint8_t, 256> loads_{};
};

}  // namespace twenty48
