#pragma once

#include <cstddef>
#include <string_view>

#include "rules/board.hpp"
#include "rules/message.hpp"

namespace twenty48 {

inline constexpr std::size_t longest_board_text = 4096;

/// A tile's value, such as `2048`, or `0`, `.` or `-` for an empty cell.
Result<Tile> parse_tile(std::string_view text);

/// A board as people type or paste it: a code, a link that ends in one, tile values in rows, or
/// nested JSON arrays. It must hold a tile.
Result<Board> parse_board(std::string_view text);

}  // namespace twenty48
