#pragma once

#include <array>
#include <initializer_list>
#include <optional>
#include <vector>

#include "advice/home.hpp"
#include "advice/pattern.hpp"

/// What the coach's sentences are made from. All boards and cells here are upright: see `Home`.
namespace twenty48 {

/// The smallest tile whose place is worth a remark: 32 on 4x4.
constexpr Tile smallest_large_tile(Size size) {
  return static_cast<Tile>(std::clamp(goal_of(size) - 4, 3, 5));
}

/// Two cells, the first before the second.
using CellPair = std::array<Cell, 2>;

/// The two to four cells that touch `cell`.
std::vector<Cell> neighbours_of(Size size, Cell cell);

/// The pairs of equal tiles that one slide could merge, the largest first.
std::vector<CellPair> ready_pairs(const Board& board);

/// Whether a corner holds the largest tile.
bool is_cornered(const Board& board);

/// One legal slide, and where it takes each tile.
class Outcome {
 public:
  /// `board` and `move` are the player's own; the rest of the class is upright.
  Outcome(const Home& home, const Board& board, Direction move);

  [[nodiscard]] const Home& home() const { return home_; }
  [[nodiscard]] const Board& before() const { return before_; }
  [[nodiscard]] const Board& after() const { return after_; }
  [[nodiscard]] Direction direction() const { return direction_; }
  /// The move's name on the player's board.
  [[nodiscard]] Message word() const { return word_for(home_.real(direction_)); }

  /// Where the tile from `cell` ends up.
  [[nodiscard]] Cell place_of(Cell cell) const { return places_[cell]; }
  /// Where the one or two tiles that end up in `cell` started.
  [[nodiscard]] std::vector<Cell> origins_of(std::initializer_list<Cell> cells) const;
  /// The pairs that merge, by where they started, the largest first.
  [[nodiscard]] std::vector<CellPair> merges() const;
  /// Such as "the 64", or "the new 64" if this slide makes it.
  [[nodiscard]] Message name_of_tile(Cell cell) const;
  /// Such as "the 64 and the 8", or "two 8s".
  [[nodiscard]] Message name_of_tiles(Cell one, Cell other) const;

  /// Whether the largest tile stood in the home corner and no longer does.
  [[nodiscard]] bool leaves_corner() const;
  /// The largest tile worth a remark that leaves the wall, where the wall holds the largest of all.
  [[nodiscard]] std::optional<Cell> lifted() const;
  [[nodiscard]] bool keeps_home() const { return !leaves_corner() && !lifted(); }

  /// `cells` are of the board before the slide.
  [[nodiscard]] Finding finding(Pattern pattern, std::vector<Cell> cells, Message text) const;

 private:
  Home home_;
  Board before_;
  Direction direction_;
  Board after_;
  std::array<Cell, most_cells> places_{};
};

}  // namespace twenty48
