#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/packed_board.hpp"

namespace twenty48 {

inline constexpr int tuple_length = 6;

/// Six cells of a packed board. A network has one weight for each way to fill them.
using Tuple = std::array<Cell, tuple_length>;

/// What a network looks at.
struct Shape {
  Size size;
  /// How many kinds of cell it tells apart: empty, then each tile up to its largest.
  int radix = 0;
  std::vector<Tuple> tuples;

  [[nodiscard]] Tile largest_tile() const { return static_cast<Tile>(radix - 1); }
  /// A block is the weights of one tuple that differ only in its last two cells.
  [[nodiscard]] std::size_t block_length() const {
    return static_cast<std::size_t>(radix) * static_cast<std::size_t>(radix);
  }
  [[nodiscard]] std::size_t blocks() const {
    return tuples.size() * block_length() * block_length();
  }
  [[nodiscard]] std::size_t weights() const { return blocks() * block_length(); }
  /// The points that one step of a 16-bit weight stands for.
  [[nodiscard]] float unit() const { return static_cast<float>(value_of(largest_tile())) / 1024; }

  /// The same tuples on a board of `wanted`, which is this size or its transpose.
  [[nodiscard]] Shape on(Size wanted) const;
};

/// The shape of the network that serves `size`, which may be its transpose.
std::optional<Shape> shape_for(Size size);

/// The ways to find a board's weights. All give the same result.
enum class Instructions : std::uint8_t { plain, vector };

/// `vector` where this processor and this build have it.
Instructions best_instructions();

/// Finds the weights of boards. A feature is one tuple in one mirror image or rotation.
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
