#include "engine/packed_board.hpp"

#include <algorithm>

#include "rules/slide.hpp"

namespace twenty48 {
namespace {

std::uint16_t pack_line(std::span<const Tile> tiles) {
  unsigned bits = 0;
  for (unsigned place = 0; place < tiles.size(); ++place) {
    bits |= static_cast<unsigned>(std::min(tiles[place], largest_packed_tile)) << (4 * place);
  }
  return static_cast<std::uint16_t>(bits);
}

Packed every_cell(Size size) {
  Board board(size);
  std::ranges::fill(board.tiles(), 1);
  return pack(board);
}

}  // namespace

Packed pack(const Board& board) {
  const auto columns = static_cast<std::size_t>(board.size().columns);
  Packed result = 0;
  for (std::size_t row = 0; row * columns < board.tiles().size(); ++row) {
    result |= Packed{pack_line(board.tiles().subspan(row * columns, columns))} << (16 * row);
  }
  return result;
}

Board unpack(Packed board, Size size) {
  Board result(size);
  for (int row = 0; row < size.rows; ++row) {
    for (int column = 0; column < size.columns; ++column) {
      result[row, column] = tile_at(board, packed_cell(row, column));
    }
  }
  return result;
}

PackedRules::PackedRules(Size size)
    : size_(size),
      rows_(table_for(size.columns)),
      columns_(table_for(size.rows)),
      inside_(every_cell(size)) {}

const PackedRules::Line* PackedRules::table_for(int length) {
  static const std::array tables{make_table(2), make_table(3), make_table(4)};
  return tables[length - 2].data();
}

std::vector<PackedRules::Line> PackedRules::make_table(int length) {
  std::vector<Line> table(std::size_t{1} << (4U * static_cast<unsigned>(length)));
  for (std::size_t bits = 0; bits < table.size(); ++bits) {
    std::array<Tile, packed_side> first{};
    std::array<Tile, packed_side> second{};
    const auto forward = std::span(first).first(length);
    const auto backward = std::span(second).first(length);
    for (int place = 0; place < length; ++place) forward[place] = tile_at(bits, place);
    std::ranges::reverse_copy(forward, backward.begin());
    const Score gained = slide_line(forward);
    slide_line(backward);
    std::ranges::reverse(backward);
    table[bits] = {pack_line(forward), pack_line(backward), static_cast<std::uint32_t>(gained)};
  }
  return table;
}

}  // namespace twenty48
