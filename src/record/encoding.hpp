#pragma once

#include <string>

#include "rules/bytes.hpp"

namespace twenty48 {

/// Text in UTF-8, UTF-16, UTF-32 or Latin-1, with or without a byte order mark, as UTF-8. Latin
/// letters and their accents come out as one character, and invisible marks are dropped.
std::string decode_text(ByteView bytes);

}  // namespace twenty48
