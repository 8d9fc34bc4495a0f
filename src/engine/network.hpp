#pragma once

#include <cstdint>
#include <memory>
#include <optional>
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
  /// On 4x4, the second network for the tightest boards. Play goes on without it.
  std::unique_ptr<Network> formations{};
};

/// Play uses the formation network only on the way from six large tiles to 32768. With five, which
/// it also trains on, its errors mislead a search more than the general network's do.
inline constexpr std::uint32_t first_served_sum = 32768 - 512;

inline bool formations_serve(Packed board) {
  return formations::covers(board) && formations::tile_sum(board) >= first_served_sum;
}

/// Says how many points are still to come from boards after a slide.
class Evaluator {
 public:
  /// `size` is the network's or its transpose.
  Evaluator(const Network& network, Size size, Instructions instructions = best_instructions());

  /// Takes many boards at once, so that their weights load from memory side by side.
  void evaluate(std::span<const Packed> boards, float* values) const;

  [[nodiscard]] bool has_formations() const { return formations_.has_value(); }

 private:
  struct Part {
    Features features;
    const std::int16_t* weights;
  };

  void raise_by_formations(std::span<const Packed> boards, float* values) const;
  void evaluate_batch(const Part& part, std::span<const Packed> boards, float* values) const;

  Part general_;
  std::optional<Part> formations_;
  Stakes stakes_;
  float unit_;
};

}  // namespace twenty48
