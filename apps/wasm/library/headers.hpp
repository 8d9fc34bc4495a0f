#pragma once

#include <string_view>
#include <vector>

#include "record/format.hpp"

namespace twenty48::wasm {

using Texts = std::vector<std::string_view>;

/// The stored headers that can be read.
inline std::vector<Header> read_headers(const Texts& texts) {
  std::vector<Header> headers;
  for (const std::string_view text : texts) {
    if (auto header = read_header(text)) headers.push_back(std::move(*header));
  }
  return headers;
}

}  // namespace twenty48::wasm
