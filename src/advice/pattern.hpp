#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/board.hpp"
#include "rules/message.hpp"

namespace twenty48 {

/// The ways in which a move goes wrong. docs/coach.md says when each holds.
/// Puzzle links and stored progress hold their numbers, in four bits: add new ones at the end.
enum class Pattern : std::uint8_t {
  no_room,
  left_corner,
  open_row,
  lifted_row,
  forced_away,
  missed_corner,
  missed_merge,
  split_pair,
  buried_tile,
  broken_order,
  stray_tile,
  crowded,
};

/// Stable: they are stored, and printed as JSON.
inline constexpr std::array<std::string_view, 12> pattern_names{
    "no_room",      "left_corner", "open_row",    "lifted_row",   "forced_away", "missed_corner",
    "missed_merge", "split_pair",  "buried_tile", "broken_order", "stray_tile",  "crowded"};

inline constexpr std::size_t pattern_count = pattern_names.size();

constexpr std::string_view name_of(Pattern pattern) {
  return pattern_names[static_cast<std::size_t>(pattern)];
}

std::optional<Pattern> pattern_named(std::string_view name);

/// The habit in a few words, such as "Leaving the corner".
Message title_of(Pattern pattern);

/// What to do next time, as a sentence.
Message rule_of(Pattern pattern);

/// A direction as a sentence names it, such as "Left".
Message word_for(Direction direction);

/// Two sentences, one after the other.
Message joined(const Message& first, const Message& second);

/// What one move does on one board, and the pattern whose rule applies.
struct Finding {
  Pattern pattern = Pattern::left_corner;
  /// The tiles that `text` speaks of, where they stand before the move. Never empty.
  std::vector<Cell> cells;
  Message text;
  /// It is true, but may well not be what makes the move a bad one.
  bool is_faint = false;
};

}  // namespace twenty48
