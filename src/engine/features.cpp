#include "engine/features.hpp"

#include <algorithm>
#include <cstring>

#include "engine/lanes.hpp"

namespace twenty48 {
namespace {

void find_plain(std::span<const Features::Group> groups, std::uint8_t radix,
                std::span<const Packed> boards, std::uint32_t* weights, std::uint32_t* blocks) {
  for (const Packed board : boards) {
    std::array<std::uint32_t, 16> tiles{};
    for (int cell = 0; cell < 16; ++cell) {
      tiles[cell] = std::min<std::uint32_t>(tile_at(board, cell), radix - 1U);
    }
    for (const Features::Group& group : groups) {
      for (std::size_t lane = 0; lane < Features::group_size; ++lane) {
        const auto pair = [&](int first) {
          return (tiles[group.cells[first][lane]] * radix) + tiles[group.cells[first + 1][lane]];
        };
        const std::uint32_t block = group.first_block[lane] + (pair(0) * radix * radix) + pair(2);
        *weights++ = (block * radix * radix) + pair(4);
        if (blocks != nullptr) *blocks++ = block;
      }
    }
  }
}

#ifdef TWENTY48_VECTOR
TWENTY48_VECTOR void find_vector(std::span<const Features::Group> groups, std::uint8_t radix,
                                 std::span<const Packed> boards, std::uint32_t* weights,
                                 std::uint32_t* blocks) {
  const auto square = static_cast<std::uint16_t>(radix * radix);
  const ByteLanes largest = ByteLanes{} + static_cast<std::uint8_t>(radix - 1);
  for (const Packed board : boards) {
    const PairReader pair(__builtin_elementwise_min(tiles_of(board), largest), radix);
    for (const Features::Group& group : groups) {
      const ByteLanes first = pair(group.cells[0], group.cells[1]);
      const ByteLanes second = pair(group.cells[2], group.cells[3]);
      const ByteLanes third = pair(group.cells[4], group.cells[5]);
      const ShortLanes prefix = (__builtin_convertvector(first, ShortLanes) * square) +
                                __builtin_convertvector(second, ShortLanes);
      WordLanes block;
      std::memcpy(&block, group.first_block.data(), sizeof block);
      block += __builtin_convertvector(prefix, WordLanes);
      const WordLanes weight = (block * square) + __builtin_convertvector(third, WordLanes);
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
    : groups_(groups_of(shape)),
      radix_(static_cast<std::uint8_t>(shape.radix)),
      finder_(instructions == Instructions::vector ? find_vector : find_plain) {}

std::vector<Features::Group> Features::groups_of(const Shape& shape) {
  const unsigned symmetries = shape.size.rows == shape.size.columns ? 8 : 4;
  std::vector<Group> groups(shape.tuples.size() * symmetries / group_size);
  for (std::size_t feature = 0; feature < groups.size() * group_size; ++feature) {
    const std::size_t tuple = feature / symmetries;
    Group& group = groups[feature / group_size];
    const std::size_t lane = feature % group_size;
    for (int place = 0; place < tuple_length; ++place) {
      group.cells[place][lane] =
          image_of(shape.tuples[tuple][place], shape.size, feature % symmetries);
    }
    group.first_block[lane] =
        static_cast<std::uint32_t>(tuple * shape.block_length() * shape.block_length());
  }
  return groups;
}

}  // namespace twenty48
