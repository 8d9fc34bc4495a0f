#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "rules/bytes.hpp"

namespace twenty48 {

/// Reads a binary format from the front. Reading past the end gives zeros and sets `failed`, so
/// a caller can read several fields and check once.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }
  [[nodiscard]] bool failed() const { return failed_; }

  /// Gives fewer bytes, and sets `failed`, if there are not so many.
  std::string_view take(std::uint64_t count) {
    failed_ |= count > rest_.size();
    const std::string_view taken = rest_.substr(0, std::min<std::uint64_t>(count, rest_.size()));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  unsigned byte() { return static_cast<unsigned>(read_little_endian(bytes_of(take(1)))); }

  /// Seven bits a byte, lowest first. The top bit says that more follow. A number above `most`
  /// reads as 0, and sets `failed`.
  std::uint64_t varint(std::uint64_t most = UINT64_MAX) {
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift <= 56; shift += 7) {
      const unsigned next = byte();
      number |= std::uint64_t{next & 0x7fU} << shift;
      if (number > most) break;
      if (next < 0x80) return number;
    }
    failed_ = true;
    return 0;
  }

 private:
  std::string_view rest_;
  bool failed_ = false;
};

}  // namespace twenty48
