#include "endgame/locked_slides.hpp"

#include <algorithm>

namespace twenty48 {

LockedSlides::LockedSlides(const Endgame& endgame, const Numbering& numbering) {
  for (const Cell cell : endgame.free_cells()) free_ |= Packed{1} << (4U * cell);
  for (unsigned line = 0; line < side; ++line) {
    Line row{};
    Line column{};
    for (unsigned place = 0; place < side; ++place) {
      row[place] = static_cast<Cell>((line * side) + place);
      column[place] = static_cast<Cell>((place * side) + line);
    }
    rows_[line] = table_for(row, endgame, numbering);
    columns_[line] = table_for(column, endgame, numbering);
  }
}

std::vector<LockedSlides::Pair> LockedSlides::table_for(Line line, const Endgame& endgame,
                                                        const Numbering& numbering) {
  Board board = endgame.with_placeholders(endgame.start());
  const auto outcome_of = [&](const Line& cells) {
    std::array<Tile, side> tiles{};
    std::ranges::transform(cells, tiles.begin(), [&](Cell cell) { return board[cell]; });
    slide_line(tiles);
    Outcome code = 0;
    Outcome counts = 0;
    for (unsigned place = 0; place < side; ++place) {
      const Cell cell = cells[place];
      if (tiles[place] != board[cell]) counts |= endgame.is_locked(cell) ? blocked : moved;
      if (tiles[place] == endgame.goal() && endgame.is_target(cell)) counts |= won;
      code += numbering.code_of(cell, tiles[place]);
    }
    return counts >= won ? counts : counts + code;
  };

  const int kinds = endgame.tile_kinds();
  const Line backward{line[3], line[2], line[1], line[0]};
  std::vector<Pair> table(std::size_t{1} << (4 * side));
  for (std::size_t bits = 0; bits < table.size(); ++bits) {
    bool can_occur = true;
    for (int place = 0; place < packed_side; ++place) {
      const bool is_free = !endgame.is_locked(line[place]);
      if (is_free) board[line[place]] = tile_at(bits, place);
      can_occur = can_occur && tile_at(bits, place) < (is_free ? kinds : 1);
    }
    if (can_occur) table[bits] = Pair{outcome_of(line), outcome_of(backward)};
  }
  return table;
}

}  // namespace twenty48
