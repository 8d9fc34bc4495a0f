#pragma once

#include <string>

#include "rules/bytes.hpp"

namespace twenty48::cli {

/// The text of a file as the core reads it: UTF-8 in composed form.
std::string decode_text(ByteView file);

}  // namespace twenty48::cli
