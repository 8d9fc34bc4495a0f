#pragma once

#include <string_view>

#include "record/format.hpp"

/// The two replay formats of 2048verse. Both take UTF-8, from its first letter.
namespace twenty48 {

bool is_verse_replay(std::string_view text);
Result<ReadGame> read_verse_replay(std::string_view text);

bool is_older_verse_replay(std::string_view text);
Result<ReadGame> read_older_verse_replay(std::string_view text);

}  // namespace twenty48
