#pragma once

#include <string>
#include <string_view>

#include "rules/bytes.hpp"

/// The core reads UTF-8 in composed form. The page and the command each convert a file to that with
/// their own library, and these functions keep the two alike.
namespace twenty48 {

/// The name of the encoding to convert from, or nothing if the file is ASCII.
std::string_view encoding_of(ByteView file);

/// Without the marks that editors add unseen, and with plain spaces and line ends.
std::string without_invisible_marks(std::string text);

}  // namespace twenty48
