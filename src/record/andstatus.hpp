#pragma once

#include <string_view>

#include "record/format.hpp"

/// What the Share button of the Android app andstatus/game2048 writes; see docs/formats.md.
namespace twenty48 {

bool is_andstatus_game(std::string_view text);
Result<ReadGame> read_andstatus_game(std::string_view text);

}  // namespace twenty48
