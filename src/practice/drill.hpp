#pragma once

#include "practice/reply.hpp"

namespace twenty48 {

/// The last stretch to a tile on 4x4, from a sound board.
struct Drill {
  static constexpr Tile smallest = 8;
  static constexpr Tile largest = 14;

  Tile target = smallest;
  /// It decides the small tiles of the start, and every new tile.
  std::uint64_t seed = 0;
};

/// The three tiles below the target, or all down to 256, lie as a snake from the corner of `home`.
Board start_of(const Drill& drill, const Home& home);

/// On `board`, after `made` moves. No move is wrong, unless it ends the game.
Replies replies_to(const Drill& drill, const Board& board, std::uint64_t made);

}  // namespace twenty48
