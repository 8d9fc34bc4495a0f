#pragma once

#include <string>

#include "record/next_replay.hpp"
#include "rules/bytes.hpp"

namespace twenty48 {

/// A 2048-next replay with a right checksum, whose bytes after `RPL1` are `content`.
inline std::string next_replay_of(ByteView content) {
  Bytes bytes{'R', 'P', 'L', '1'};
  bytes.insert(bytes.end(), content.begin(), content.end());
  append_little_endian(bytes, crc32_of(as_text(bytes)), 4);
  constexpr std::string_view alphabet =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text = "REPLAY_v1RPL_B64_";
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    const unsigned next = (bit / 8) + 1 < bytes.size() ? bytes[(bit / 8) + 1] : 0;
    text += alphabet[(((256U * bytes[bit / 8]) + next) >> (10 - (bit % 8))) % 64];
  }
  return text;
}

}  // namespace twenty48
