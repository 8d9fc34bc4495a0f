#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "record/format.hpp"
#include "rules/bytes.hpp"

namespace twenty48 {

/// Room for some twenty million moves; the longest real 4x4 games take under 200 KB.
inline constexpr std::size_t import_size_limit = 64'000'000;

struct Import {
  std::vector<Record> games;
  std::vector<Best> bests;
  std::vector<Note> notes;
  std::size_t damaged_notes = 0;
  /// A backup holds a player's own games, which keep counting. Any other game becomes `imported`.
  bool is_backup = false;
  /// The file ended too soon, and `games` has the moves that are whole.
  bool cut_off = false;
  /// Games in a backup that could not be read: the number of each, and why.
  std::vector<std::pair<std::size_t, Message>> skipped;
};

/// Reads any format that we know, by its content.
Result<Import> import_games(ByteView file);

}  // namespace twenty48
