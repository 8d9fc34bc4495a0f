#include "train/formations.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

namespace twenty48 {
namespace {

/// The cells that large tiles take, the largest first. The network is symmetric, so one corner
/// serves.
using Layout = std::array<Cell, 8>;

constexpr std::array<Layout, 12> layouts{{
    {0, 1, 2, 4, 5, 6, 3, 7},  // Blocks of three by two: in rows,
    {0, 1, 2, 4, 5, 6, 7, 3},  //
    {0, 1, 2, 4, 5, 6, 8, 9},  //
    {0, 1, 2, 6, 5, 4, 8, 9},  // as a snake,
    {0, 1, 2, 6, 5, 4, 3, 7},  //
    {0, 4, 1, 5, 2, 6, 3, 7},  // in pairs,
    {0, 1, 5, 4, 2, 6, 7, 3},  // and grown from a square.
    {0, 1, 4, 5, 6, 2, 3, 7},  //
    {0, 1, 4, 2, 5, 6, 3, 7},  //
    {0, 1, 2, 3, 7, 6, 5, 4},  // A snake.
    {0, 1, 2, 3, 4, 5, 6, 7},  // Rows.
    {0, 1, 4, 2, 5, 8, 3, 6},  // A triangle.
}};

/// Different tiles in falling order. Half the time none is missing, as just before a new
/// largest tile.
std::vector<Tile> large_tiles(Random& random) {
  const int largest = 14 - (random.below(2) == 0 ? random.below(3) : 0);
  const int smallest = 10 - random.below(3) - random.below(3);
  const bool has_gaps = random.below(2) > 0;
  std::vector tiles{static_cast<Tile>(largest)};
  for (int tile = largest - 1; tile >= smallest && tiles.size() < layouts[0].size(); --tile) {
    if (!has_gaps || random.below(3) > 0) tiles.push_back(static_cast<Tile>(tile));
  }
  return tiles;
}

bool has_twin(Packed board, Packed held) {
  for (Packed cells = held & lowest_bit_of_cells; cells != 0; cells &= cells - 1) {
    if (cells_holding(board & ~held, tile_at(board, std::countr_zero(cells) / 4)) != 0) return true;
  }
  return false;
}

}  // namespace

Formation random_formation(Random& random) {
  const Layout& cells = layouts[random.below(layouts.size())];
  std::vector<Tile> tiles = large_tiles(random);
  const auto count = static_cast<int>(tiles.size());
  const bool is_shuffled = random.below(8) == 0;
  for (int swaps = is_shuffled ? count : 0; swaps > 0 || random.below(3) == 0; --swaps) {
    const int first = random.below(count);
    std::swap(tiles[first], tiles[random.below(count)]);
  }
  Board board(Size{});
  for (int place = 0; place < count; ++place) board[cells[place]] = tiles[place];
  Packed held = large_cells(pack(board));
  // Some lessons start close to the chain of merges, since all before it is valued from there.
  if (count < std::ssize(cells) && random.below(3) == 0) {
    const int cell = cells[count + random.below(static_cast<int>(cells.size()) - count)];
    const int below = random.below(2);
    board[cell] = std::ranges::min(tiles) - below;
    if (below == 0) held = 0;
  }
  for (int small = random.below(7); small > 0; --small) {
    const int cell = random.below(16);
    if (board[cell] == 0) board[cell] = static_cast<Tile>(1 + random.below(1 + random.below(5)));
  }
  return {pack(board), held * 0xf};
}

std::size_t keep_formation(Packed board, Packed& held, PackedSlides& slides, std::size_t count) {
  std::size_t kept = 0;
  for (std::size_t choice = 0; choice < count && !has_twin(board, held); ++choice) {
    if (((slides.boards[choice] ^ board) & held) != 0) continue;
    slides.boards[kept] = slides.boards[choice];
    slides.gains[kept++] = slides.gains[choice];
  }
  if (kept == 0) held = 0;
  return kept == 0 ? count : kept;
}

}  // namespace twenty48
