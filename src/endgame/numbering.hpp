#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "endgame/endgame.hpp"
#include "engine/packed_board.hpp"

namespace twenty48 {

/// Numbers the fillings of an endgame's free cells that have one sum, from 0 and with no gaps.
/// The free cells are split in two halves, each read as a number in base `tile_kinds`. A board's
/// `Code` holds both, and is the sum of the codes of its tiles.
class Numbering {
 public:
  using Code = std::uint64_t;
  static constexpr unsigned half_bits = 20;
  static constexpr Code half_mask = (Code{1} << half_bits) - 1;

  /// The boards of one sum, ordered by their first half and then by their second.
  struct Layer {
    Score sum = 0;
    /// For each first half, the number of its first board; then the count of all boards.
    std::vector<std::uint32_t> starts;

    [[nodiscard]] std::uint32_t size() const { return starts.back(); }
  };

  explicit Numbering(const Endgame& endgame);

  [[nodiscard]] Code code_of(int cell, Tile tile) const { return cell_codes_[cell] * tile; }
  [[nodiscard]] Layer layer(Score sum) const;

  /// Bits of `code` above the two halves are ignored.
  [[nodiscard]] std::uint32_t number_of(const Layer& layer, Code code) const {
    return layer.starts[(code >> half_bits) & half_mask] + ranks_[code & half_mask];
  }

  /// Calls `visit(board)` for each of some rising numbers. The boards' locked cells are empty.
  void for_each_board(const Layer& layer, std::span<const std::uint32_t> numbers,
                      auto visit) const {
    auto number = numbers.begin();
    for (std::size_t first = 0; number != numbers.end(); ++first) {
      if (*number >= layer.starts[first + 1]) continue;
      const Half& half = firsts_[first];
      const std::vector<Packed>& seconds = seconds_by_sum_[(layer.sum - half.sum) / 2];
      for (; number != numbers.end() && *number < layer.starts[first + 1]; ++number) {
        visit(half.tiles | seconds[*number - layer.starts[first]]);
      }
    }
  }

 private:
  struct Half {
    Packed tiles = 0;
    Score sum = 0;
  };

  std::vector<Half> list_halves(std::span<const Cell> cells, int kinds, Code unit);

  std::array<Code, 16> cell_codes_{};
  std::vector<Half> firsts_;
  /// By half their sum.
  std::vector<std::vector<Packed>> seconds_by_sum_;
  /// Each second half's place among those with its sum.
  std::vector<std::uint32_t> ranks_;
};

}  // namespace twenty48
