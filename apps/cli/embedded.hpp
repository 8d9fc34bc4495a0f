#pragma once

#include <span>
#include <string_view>

#include "rules/bytes.hpp"

namespace twenty48::cli {

/// A file of the site. A compressed form is empty where it would be no smaller.
struct EmbeddedFile {
  std::string_view path;
  ByteView plain;
  ByteView gzip;
  ByteView brotli;
};

/// Defined in a source file that cmake/embed.cmake writes.
std::span<const EmbeddedFile> embedded_files();

}  // namespace twenty48::cli
