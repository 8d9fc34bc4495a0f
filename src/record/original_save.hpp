#pragma once

#include <string_view>

#include "record/line.hpp"

namespace twenty48 {

/// The position in the original game's `gameState`, or in a copy of all its local storage.
Result<Position> read_original_save(std::string_view text);

}  // namespace twenty48
