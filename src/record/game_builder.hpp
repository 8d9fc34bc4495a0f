#pragma once

#include <cstdint>

#include "record/format.hpp"

namespace twenty48 {

/// Each undo replays part of a run, so this bounds the time that a file can take.
inline constexpr std::uint64_t most_imported_undos = 1'000'000;

/// Makes a game of what another program recorded, and checks each move on the way.
class GameBuilder {
 public:
  explicit GameBuilder(Size size) : line_({Board(size)}) {}

  /// Puts a starting tile on the board, before any move.
  Result<void> place(std::uint64_t cell, std::uint64_t tile);
  /// Starts again from `position`, and forgets the moves so far.
  void start_from(const Position& position);
  /// The numbers are as the file gives them, and may be anything.
  Result<void> move(Direction direction, std::uint64_t cell, std::uint64_t tile);
  Result<void> undo(std::uint64_t count);
  /// Adds to the time spent playing.
  void wait(std::uint64_t milliseconds);

  /// The number of the cell, or one that is outside every board.
  [[nodiscard]] std::uint64_t cell_at(std::uint64_t row, std::uint64_t column) const;
  [[nodiscard]] Position position() const { return line_.position(moves()); }
  [[nodiscard]] std::size_t moves() const { return line_.moves(); }
  [[nodiscard]] std::uint64_t time() const { return header_.time; }

  /// `started` is in milliseconds since 1970, or 0 if unknown.
  Result<ReadGame> finish(bool cut_off, std::uint64_t started = 0) &&;

 private:
  void note_splits(std::uint64_t time);

  Header header_;
  Line line_;
};

}  // namespace twenty48
