#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/shape.hpp"

namespace twenty48 {

/// The ways to find a board's weights. All give the same result.
enum class Instructions : std::uint8_t { plain, vector };

/// `vector` where this processor and this build have it.
Instructions best_instructions();

/// Finds the weights of boards. A feature is one tuple in one mirror image or rotation.
class Features {
 public:
  static constexpr std::size_t group_size = 16;
  static constexpr std::size_t most = 4 * group_size;

  /// Sixteen features, laid out for vector instructions.
  struct Group {
    std::array<std::array<Cell, group_size>, tuple_length> cells;
    std::array<std::uint32_t, group_size> first_block;
  };

  /// The features that see a board in one way.
  struct View {
    std::vector<Group> groups;
    std::uint8_t radix = 0;
    std::uint32_t first_weight = 0;
    /// How far apart the weights of two stages lie; 0 where all stages share them.
    std::uint32_t stage_weights = 0;
  };

  explicit Features(const Shape& shape, Instructions instructions = best_instructions());

  [[nodiscard]] std::size_t count() const {
    return (tuples_.groups.size() + quads_.groups.size()) * group_size;
  }

  /// Writes `count()` indices of weights for each board and, unless `blocks` is null, of their
  /// blocks; a shape with quads takes no `blocks`. A tile above a view's largest counts as the
  /// largest.
  void find(std::span<const Packed> boards, std::uint32_t* weights,
            std::uint32_t* blocks = nullptr) const {
    finder_(tuples_, boards, count(), weights, blocks);
    if (quads_.groups.empty()) return;
    finder_(quads_, boards, count(), weights + (tuples_.groups.size() * group_size), nullptr);
  }

 private:
  using Finder = void (*)(const View&, std::span<const Packed>, std::size_t stride, std::uint32_t*,
                          std::uint32_t*);

  View tuples_;
  View quads_;
  Finder finder_;
};

}  // namespace twenty48
