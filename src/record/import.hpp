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
  /// A backup holds a player's own games, which keep counting. Any other game becomes `imported`.
  bool is_backup = false;
  /// The file ended too soon, and `games` has the moves that are whole.
  bool cut_off = false;
  /// Games in a backup that could not be read: the number of each, and why.
  std::vector<std::pair<std::size_t, Message>> skipped;
};

/// Reads any format that we know, by its content.
Result<Import> import_games(ByteView file);

/// What to do with a game whose id is already taken by another.
enum class Merge : std::uint8_t { keep_stored, take_incoming, keep_both };

Merge merge(const Record& stored, const Record& incoming);

/// An id that depends only on a game's moves, so that importing it twice makes no duplicate.
std::string content_id(const Line& line);

}  // namespace twenty48
