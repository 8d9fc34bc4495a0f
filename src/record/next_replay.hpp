#pragma once

#include <string_view>

#include "record/format.hpp"

/// The replays of 2048-next, as docs/formats.md describes them.
namespace twenty48 {

/// True of that site's older formats too, which the reader refuses by name.
bool is_next_replay(std::string_view text);
Result<ReadGame> read_next_replay(std::string_view text);

/// zlib's CRC-32. There is no zlib in the WebAssembly build.
std::uint32_t crc32_of(std::string_view bytes);

}  // namespace twenty48
