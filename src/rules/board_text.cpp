#include "rules/board_text.hpp"

#include <algorithm>
#include <bit>
#include <string>
#include <vector>

#include "rules/board_code.hpp"
#include "rules/text.hpp"

namespace twenty48 {
namespace {

using Row = std::vector<std::string_view>;

/// ASCII in place of what a Chinese keyboard or a word processor types.
std::string plain(std::string_view text) {
  constexpr std::u32string_view typed = U"\u3000\u00a0\ufeff\u200b、。·–—−×【】“”";
  constexpr std::string_view meant = "    ,..---x[]\"\"";
  constexpr char32_t full_width_offset = 0xfee0;
  std::string result;
  while (!text.empty()) {
    char32_t letter = take_utf8(text);
    if (letter >= U'！' && letter <= U'～') letter -= full_width_offset;
    if (typed.contains(letter)) letter = static_cast<unsigned char>(meant[typed.find(letter)]);
    append_utf8(result, letter);
  }
  return to_lower(result);
}

/// The pieces of `text` between any of the `separators`, less the empty ones.
std::vector<std::string_view> pieces(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> result;
  while (!text.empty()) {
    const std::size_t length = std::min(text.find_first_of(separators), text.size());
    if (length > 0) result.push_back(text.substr(0, length));
    text.remove_prefix(std::min(length + 1, text.size()));
  }
  return result;
}

std::vector<Row> rows_of(std::string_view text) {
  std::vector<Row> rows;
  // JSON may give each number a line of its own. Bars and rules are from the board that we draw.
  for (const std::string_view line : pieces(text, text.starts_with('[') ? "]" : "/;\r\n")) {
    Row row = pieces(line, " \t\r\n,[\"|");
    if (!row.empty() && !row.front().starts_with("+-")) rows.push_back(std::move(row));
  }
  return rows;
}

Result<Board> board_of(std::vector<Row> rows) {
  // One flat list of a square number of cells is a square board.
  for (std::size_t side = 2; rows.size() == 1 && side <= Size::longest; ++side) {
    if (rows.front().size() != side * side) continue;
    const Row flat = std::move(rows.front());
    rows.clear();
    for (const auto* cell = flat.data(); rows.size() < side; cell += side) {
      rows.emplace_back(cell, cell + side);
    }
  }
  if (rows.empty()) return fail("the board is missing");
  const auto rows_as_long = [&](const Row& row) {
    return std::ranges::count(rows, row.size(), &Row::size);
  };
  const std::size_t columns = std::ranges::max_element(rows, {}, rows_as_long)->size();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (rows[row].size() == columns) continue;
    if (rows[row].size() == 1) return fail("row {0} has 1 cell, the others {1}", row + 1, columns);
    return fail("row {0} has {1} cells, the others {2}", row + 1, rows[row].size(), columns);
  }
  const auto size = checked_size(rows.size(), columns);
  if (!size) return std::unexpected(size.error());
  Board board(*size);
  for (int cell = 0; cell < size->cells(); ++cell) {
    const auto tile = parse_tile(rows[cell / columns][cell % columns]);
    if (!tile) return std::unexpected(tile.error());
    board[cell] = *tile;
  }
  return board;
}

Result<Board> parse_link(std::string_view link) {
  constexpr std::string_view key = "board=";
  if (const std::size_t place = link.find(key); place != std::string_view::npos) {
    return parse_board_code(percent_decode(cut(link.substr(place + key.size()), '&').first));
  }
  const auto parts = pieces(link, "/#=?");
  return parse_board_code(percent_decode(parts.empty() ? "" : parts.back()));
}

Result<Board> parse_any_form(std::string_view text) {
  if (text.contains("://") || text.contains("board=") ||
      (text.contains('#') && text.back() != '#')) {
    return parse_link(text);
  }
  const auto [size_text, after_size] = cut(text, ':');
  const bool has_size = text.contains(':');
  const std::string_view cells = has_size ? trim(after_size) : text;
  if (cells.find_first_of(" \t\r\n,/;[") == std::string_view::npos) return parse_board_code(text);

  const auto board = board_of(rows_of(cells));
  if (!board || !has_size) return board;
  const auto size = parse_size(size_text);
  if (!size) return std::unexpected(size.error());
  if (*size == board->size()) return board;
  return fail("the rows make a {0} board, not {1}", size_code(board->size()), size_code(*size));
}

}  // namespace

Result<Tile> parse_tile(std::string_view text) {
  if (text == "." || text == "-" || text == "_" || text == "null") return Tile{0};
  const std::uint64_t value = parse_number(text).value_or(1);
  if (value == 0) return Tile{0};
  if (value == 1 || !std::has_single_bit(value)) return fail("{0} is not a tile", excerpt(text));
  if (value > value_of(largest_input_tile)) {
    return fail("{0} is past the largest tile, {1}", value, value_of(largest_input_tile));
  }
  return static_cast<Tile>(std::countr_zero(value));
}

Result<Board> parse_board(std::string_view text) {
  if (text.size() > longest_board_text) {
    return fail("the board is longer than {0} characters", longest_board_text);
  }
  const std::string typed = plain(text);
  std::string_view bare = trim(typed);
  constexpr std::string_view quotes = "\"'`";
  while (bare.size() > 1 && quotes.contains(bare.front()) && bare.back() == bare.front()) {
    bare = trim(bare.substr(1, bare.size() - 2));
  }
  auto board = parse_any_form(bare);
  if (board && board->top_tile() == 0) return fail("the board has no tiles");
  return board;
}

}  // namespace twenty48
