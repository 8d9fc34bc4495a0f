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

/// Finds the weights of boards in a points network. A feature is one tuple in one mirror image or
/// rotation.
class Features {
 public:
  static constexpr std::size_t group_size = 16;
  static constexpr std::size_t most = 2 * group_size;

  /// Sixteen features, laid out for vector instructions.
  struct Group {
    std::array<std::array<Cell, group_size>, tuple_length> cells;
    std::array<std::uint32_t, group_size> first_block;
  };

  explicit Features(const Shape& shape, Instructions instructions = best_instructions());

  static std::vector<Group> groups_of(const Shape& shape);

  [[nodiscard]] std::size_t count() const { return groups_.size() * group_size; }

  /// Writes `count()` indices of weights for each board and, unless `blocks` is null, of their
  /// blocks. A tile above the shape's largest counts as the largest.
  void find(std::span<const Packed> boards, std::uint32_t* weights,
            std::uint32_t* blocks = nullptr) const {
    finder_(groups_, radix_, boards, weights, blocks);
  }

 private:
  using Finder = void (*)(std::span<const Group>, std::uint8_t, std::span<const Packed>,
                          std::uint32_t*, std::uint32_t*);

  std::vector<Group> groups_;
  std::uint8_t radix_;
  Finder finder_;
};

}  // namespace twenty48
