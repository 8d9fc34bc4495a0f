#pragma once

#include "rules/board.hpp"

namespace twenty48 {

/// A board with no tile above `largest` that plays like `board`. Each round halves every tile above
/// the largest one that is missing, so equal tiles stay equal and different tiles different.
/// Where no tile from 2 up is missing, the largest are cut down to `largest`.
constexpr Board downgrade(Board board, Tile largest) {
  for (Tile top = board.top_tile(); top > largest; --top) {
    Tile missing = top - 1;
    while (missing > 0 && std::ranges::count(board.tiles(), missing) > 0) --missing;
    if (missing == 0) missing = top - 1;
    for (Tile& tile : board.tiles()) tile -= tile > missing ? 1 : 0;
  }
  return board;
}

}  // namespace twenty48
