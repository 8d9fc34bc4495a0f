#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>

#include "rules/bytes.hpp"

namespace twenty48::cli {

/// How messages name a FILE argument.
std::string display_name(const std::string& path);

/// The whole file, or standard input for `-`. One past `limit` is refused without reading it all.
Bytes read_file(const std::string& path, std::size_t limit);

/// Writes the parts under another name first, so that a failure leaves any old file whole.
void write_file(const std::filesystem::path& path, std::span<const ByteView> parts);
inline void write_file(const std::filesystem::path& path, ByteView bytes) {
  write_file(path, std::span(&bytes, 1));
}

/// Makes the folder if it is missing.
void ensure_folder(const std::filesystem::path& path);

}  // namespace twenty48::cli
