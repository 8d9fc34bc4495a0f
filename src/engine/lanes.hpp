#pragma once

// The vector instructions that find a board's weights. `TWENTY48_VECTOR` is defined where this
// build has them, and marks the functions that use them.

#include <array>
#include <bit>
#include <cstdint>

#include "engine/packed_board.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#define TWENTY48_VECTOR [[gnu::target("avx2")]]
#elifdef __wasm_simd128__
#include <wasm_simd128.h>
#define TWENTY48_VECTOR
#endif

#ifdef TWENTY48_VECTOR
namespace twenty48 {

using ByteLanes = std::uint8_t __attribute__((vector_size(16)));
using ShortLanes = std::uint16_t __attribute__((vector_size(32)));
using WordLanes = std::uint32_t __attribute__((vector_size(64)));
using LongLanes = std::uint64_t __attribute__((vector_size(16)));

/// For each of the sixteen `places`, the byte of `table` at that place.
TWENTY48_VECTOR inline ByteLanes pick(const auto& table, const auto& places) {
#ifdef __x86_64__
  return _mm_shuffle_epi8(std::bit_cast<ByteLanes>(table), std::bit_cast<ByteLanes>(places));
#else
  return wasm_i8x16_swizzle(std::bit_cast<ByteLanes>(table), std::bit_cast<ByteLanes>(places));
#endif
}

/// One lane for each cell.
TWENTY48_VECTOR inline ByteLanes tiles_of(Packed board) {
  const auto low = std::bit_cast<ByteLanes>(LongLanes{board, 0});
  const auto high = std::bit_cast<ByteLanes>(LongLanes{board >> 4U, 0});
  return __builtin_shufflevector(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7,
                                 23) &
         0xf;
}

/// Reads two cells as one number. That fits a byte, and four cells fit a short.
struct PairReader {
  ByteLanes tiles;
  ByteLanes scaled;

  /// No product carries, so bytes can multiply two at a time.
  TWENTY48_VECTOR PairReader(ByteLanes digits, std::uint8_t radix)
      : tiles(digits), scaled(std::bit_cast<ByteLanes>(std::bit_cast<BytePairs>(digits) * radix)) {}

  [[nodiscard]] TWENTY48_VECTOR ByteLanes operator()(const auto& first, const auto& second) const {
    return pick(scaled, first) + pick(tiles, second);
  }

 private:
  using BytePairs = std::uint16_t __attribute__((vector_size(16)));
};

}  // namespace twenty48
#endif
