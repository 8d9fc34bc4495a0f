#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "endgame/numbering.hpp"

namespace twenty48 {

/// An endgame's slides as a table for each row and column. A slide's `Outcome` is the sum of its
/// four lines' outcomes: the `Numbering::Code` of the board after it, and above that three counts.
class LockedSlides {
 public:
  using Outcome = std::uint64_t;
  /// Towards the start of the lines, and towards their end.
  using Pair = Outcome __attribute__((vector_size(16)));

  LockedSlides(const Endgame& endgame, const Numbering& numbering);

  /// The counts lie so that one comparison tells each case.
  static bool wins(Outcome outcome) { return outcome - won < blocked - won; }
  static bool plays_on(Outcome outcome) { return outcome - moved < won - moved; }

  /// Calls `visit(tile, outcomes of the four slides)` for each new tile that `after` can get.
  void for_each_spawn(Packed after, auto visit) const {
    const Packed turned = transpose(after);
    Pair across{};
    Pair down{};
    for (unsigned line = 0; line < side; ++line) {
      across += rows_[line][line_of(after, line)];
      down += columns_[line][line_of(turned, line)];
    }
    for (Packed empty = empty_cells(after); empty != 0; empty &= empty - 1) {
      const auto cell = static_cast<unsigned>(std::countr_zero(empty)) / 4;
      const Pair* const row = &rows_[cell / side][line_of(after, cell / side)];
      const Pair* const column = &columns_[cell % side][line_of(turned, cell % side)];
#pragma unroll
      for (const unsigned tile : {1U, 2U}) {
        const Pair first = across - *row + row[tile << (4 * (cell % side))];
        const Pair second = down - *column + column[tile << (4 * (cell / side))];
        visit(tile, std::array{first[0], first[1], second[0], second[1]});
      }
    }
  }

  [[nodiscard]] Packed empty_cells(Packed board) const { return cells_holding(board, 0) & free_; }

 private:
  static constexpr unsigned side = packed_side;
  /// One line that moves something, one that wins, and one that shifts a locked tile.
  static constexpr Outcome moved = Outcome{1} << 44U;
  static constexpr Outcome won = Outcome{1} << 48U;
  static constexpr Outcome blocked = Outcome{1} << 52U;

  using Line = std::array<Cell, side>;

  static std::size_t line_of(Packed board, unsigned line) {
    return (board >> (16 * line)) & 0xffffU;
  }
  static std::vector<Pair> table_for(Line line, const Endgame& endgame, const Numbering& numbering);

  std::array<std::vector<Pair>, side> rows_;
  std::array<std::vector<Pair>, side> columns_;
  Packed free_ = 0;
};

}  // namespace twenty48
