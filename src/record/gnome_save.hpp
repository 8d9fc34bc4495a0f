#pragma once

#include <string_view>

#include "record/line.hpp"

/// The file `saved` of GNOME 2048: its rows and columns, a line for each row, and the score.
namespace twenty48 {

bool is_gnome_save(std::string_view text);
Result<Position> read_gnome_save(std::string_view text);

}  // namespace twenty48
