#pragma once

#include <string_view>

namespace twenty48 {

/// Whether text that was pasted with no word of what it is holds a board, perhaps with a fault in
/// it, and not a saved game or something else.
bool is_meant_as_board(std::string_view text);

}  // namespace twenty48
