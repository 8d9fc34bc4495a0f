#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace twenty48 {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline std::string_view as_text(ByteView bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline ByteView bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// Appends the lowest `count` bytes of `number`, least significant first.
inline void append_little_endian(Bytes& bytes, std::uint64_t number, unsigned count) {
  for (unsigned place = 0; place < count; ++place) {
    bytes.push_back(static_cast<std::uint8_t>(number >> (8 * place)));
  }
}

inline std::uint64_t read_little_endian(ByteView bytes) {
  std::uint64_t number = 0;
  for (std::size_t place = bytes.size(); place-- > 0;) number = (number << 8U) | bytes[place];
  return number;
}

}  // namespace twenty48
