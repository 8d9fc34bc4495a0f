#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/board.hpp"

namespace twenty48 {

/// The rule of the game: slides `line` towards its first place and returns the points gained.
/// `destinations`, if given, receives the new place of the tile from each place that held one.
Score slide_line(std::span<Tile> line, std::span<Cell> destinations = {});

/// A board after a slide and before the new tile.
struct Slide {
  Board board;
  Score gained = 0;
};

/// Nothing where the direction changes nothing.
std::optional<Slide> slide(const Board& board, Direction direction);

/// Where one tile goes in a slide. Two tiles with the same `to` merge.
struct TileMotion {
  Cell from;
  Cell to;
  bool operator==(const TileMotion&) const = default;
};

/// The motion of every tile, those that stay in place included.
std::vector<TileMotion> motions(const Board& board, Direction direction);

/// Whether no direction changes the board.
bool is_over(const Board& board);

}  // namespace twenty48
