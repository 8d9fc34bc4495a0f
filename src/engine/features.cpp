#include "engine/features.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#ifdef __x86_64__
#include <immintrin.h>
#define TWENTY48_VECTOR [[gnu::target("avx2")]]
#elifdef __wasm_simd128__
#include <wasm_simd128.h>
#define TWENTY48_VECTOR
#endif

namespace twenty48 {
namespace {

/// A cell that is always empty. The vector instructions of both platforms read it as 0.
constexpr Cell nowhere = 0x80;

std::uint32_t first_weight(const Features::View& view, Packed board) {
  return view.first_weight + (formations::stage_of(board) * view.stage_weights);
}

void find_plain(const Features::View& view, std::span<const Packed> boards, std::size_t stride,
                std::uint32_t* indices, std::uint32_t* blocks) {
  const std::uint8_t radix = view.radix;
  const std::span groups = view.groups;
  for (const Packed board : boards) {
    std::uint32_t* weights = std::exchange(indices, indices + stride);
    const std::uint32_t start = first_weight(view, board);
    std::array<std::uint32_t, 16> tiles{};
    for (int cell = 0; cell < 16; ++cell) {
      tiles[cell] = std::min<std::uint32_t>(tile_at(board, cell), radix - 1U);
    }
    for (const Features::Group& group : groups) {
      for (std::size_t lane = 0; lane < Features::group_size; ++lane) {
        const auto pair = [&](int first) {
          if (group.cells[first][lane] == nowhere) return std::uint32_t{0};
          return (tiles[group.cells[first][lane]] * radix) + tiles[group.cells[first + 1][lane]];
        };
        const std::uint32_t block = group.first_block[lane] + (pair(0) * radix * radix) + pair(2);
        *weights++ = start + (block * radix * radix) + pair(4);
        if (blocks != nullptr) *blocks++ = block;
      }
    }
  }
}

#ifdef TWENTY48_VECTOR
using ByteLanes = std::uint8_t __attribute__((vector_size(16)));
using ShortLanes = std::uint16_t __attribute__((vector_size(32)));
using WordLanes = std::uint32_t __attribute__((vector_size(64)));
using LongLanes = std::uint64_t __attribute__((vector_size(16)));

TWENTY48_VECTOR inline ByteLanes pick(ByteLanes tiles,
                                      const std::array<Cell, Features::group_size>& cells) {
#ifdef __x86_64__
  return _mm_shuffle_epi8(tiles, std::bit_cast<ByteLanes>(cells));
#else
  return wasm_i8x16_swizzle(tiles, std::bit_cast<ByteLanes>(cells));
#endif
}

TWENTY48_VECTOR void find_vector(const Features::View& view, std::span<const Packed> boards,
                                 std::size_t stride, std::uint32_t* indices,
                                 std::uint32_t* blocks) {
  const std::uint8_t radix = view.radix;
  const std::span groups = view.groups;
  const auto square = static_cast<std::uint16_t>(radix * radix);
  const ByteLanes largest = ByteLanes{} + static_cast<std::uint8_t>(radix - 1);
  for (const Packed board : boards) {
    std::uint32_t* weights = std::exchange(indices, indices + stride);
    const std::uint32_t start = first_weight(view, board);
    const auto low = std::bit_cast<ByteLanes>(LongLanes{board, 0});
    const auto high = std::bit_cast<ByteLanes>(LongLanes{board >> 4U, 0});
    const ByteLanes both =
        __builtin_shufflevector(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    const ByteLanes tiles = __builtin_elementwise_min(both & 0xf, largest);
    // Two cells fit a byte and four a short. No product carries, so bytes multiply in pairs.
    using BytePairs = std::uint16_t __attribute__((vector_size(16)));
    const auto scaled = std::bit_cast<ByteLanes>(std::bit_cast<BytePairs>(tiles) * radix);
    for (const Features::Group& group : groups) {
      const ByteLanes first = pick(scaled, group.cells[0]) + pick(tiles, group.cells[1]);
      const ByteLanes second = pick(scaled, group.cells[2]) + pick(tiles, group.cells[3]);
      const ByteLanes third = pick(scaled, group.cells[4]) + pick(tiles, group.cells[5]);
      const ShortLanes prefix = (__builtin_convertvector(first, ShortLanes) * square) +
                                __builtin_convertvector(second, ShortLanes);
      WordLanes block;
      std::memcpy(&block, group.first_block.data(), sizeof block);
      block += __builtin_convertvector(prefix, WordLanes);
      const WordLanes weight = start + (block * square) + __builtin_convertvector(third, WordLanes);
      std::memcpy(weights, &weight, sizeof weight);
      weights += Features::group_size;
      if (blocks == nullptr) continue;
      std::memcpy(blocks, &block, sizeof block);
      blocks += Features::group_size;
    }
  }
}
#else
constexpr auto find_vector = find_plain;
#endif

/// A quad is read as a tuple whose first two cells are empty.
template <std::size_t length>
std::vector<Features::Group> groups_of(const std::vector<std::array<Cell, length>>& tuples,
                                       Size size, int radix) {
  constexpr std::size_t padding = tuple_length - length;
  const int blocks = radix * radix * (padding == 0 ? radix * radix : 1);
  const unsigned symmetries = size.rows == size.columns ? 8 : 4;
  std::vector<Features::Group> groups(tuples.size() * symmetries / Features::group_size);
  for (std::size_t feature = 0; feature < tuples.size() * symmetries; ++feature) {
    const std::size_t tuple = feature / symmetries;
    Features::Group& group = groups[feature / Features::group_size];
    const std::size_t lane = feature % Features::group_size;
    for (std::size_t place = 0; place < tuple_length; ++place) {
      group.cells[place][lane] =
          place < padding ? nowhere
                          : image_of(tuples[tuple][place - padding], size, feature % symmetries);
    }
    group.first_block[lane] = static_cast<std::uint32_t>(tuple * blocks);
  }
  return groups;
}

}  // namespace

Instructions best_instructions() {
#ifdef __x86_64__
  return __builtin_cpu_supports("avx2") ? Instructions::vector : Instructions::plain;
#elifdef __wasm_simd128__
  return Instructions::vector;
#else
  return Instructions::plain;
#endif
}

Features::Features(const Shape& shape, Instructions instructions)
    : tuples_{groups_of(shape.tuples, shape.size, shape.tuple_radix()),
              static_cast<std::uint8_t>(shape.tuple_radix()),
              static_cast<std::uint32_t>(shape.quad_weights())},
      quads_{groups_of(shape.quads, shape.size, shape.radix),
             static_cast<std::uint8_t>(shape.radix)},
      finder_(instructions == Instructions::vector ? find_vector : find_plain) {
  if (!shape.is_for_formations()) return;
  tuples_.stage_weights =
      static_cast<std::uint32_t>(shape.blocks() * shape.block_length() / formations::stages);
}

}  // namespace twenty48
