#pragma once

#include <string>
#include <string_view>

#include "rules/board.hpp"
#include "rules/message.hpp"
#include "rules/spawn.hpp"

namespace twenty48 {

/// Rows by columns, such as `2x4`.
std::string size_code(Size size);
Result<Size> parse_size(std::string_view text);
Result<Size> checked_size(std::uint64_t rows, std::uint64_t columns);

/// One base-36 exponent a cell, with no size. An exponent past `z` is in brackets: `(36)`.
std::string board_code(const Board& board);

/// The code with its size before it, such as `2x4:23451679`.
std::string sized_board_code(const Board& board);

/// What an 8x8 board full of the largest input tiles merges into. A saved game may hold it.
inline constexpr Tile largest_played_tile = largest_input_tile + 6;

/// Reads a code in either case. A square board needs no size.
Result<Board> parse_board_code(std::string_view text, Tile largest = largest_input_tile);

Result<SpawnRule> parse_spawn_rule(std::string_view text);

}  // namespace twenty48
