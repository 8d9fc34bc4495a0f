#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "record/record.hpp"

/// The record format, as docs/formats.md describes it: `key=value` fields in plain ASCII. The page
/// stores a header and each run apart; a file or a link is the same pieces joined.
namespace twenty48 {

inline constexpr std::uint64_t record_version = 1;

/// Keeps dates within JavaScript's.
inline constexpr std::uint64_t header_number_limit = 1'000'000'000'000'000;

/// Walks through fields. Spaces and `&` part them; a word with no `=` carries on the one before,
/// which mends lines that a mail program wrapped.
class Fields {
 public:
  explicit Fields(std::string_view text) : rest_(text) { next(); }

  [[nodiscard]] bool done() const { return key_.empty(); }
  [[nodiscard]] std::string_view key() const { return key_; }
  [[nodiscard]] const std::string& value() const { return value_; }
  void next();

 private:
  std::string_view rest_;
  std::string_view key_;
  std::string value_;
};

std::string write_header(const Header& header);
std::string write_run(const Run& run);
std::string write_record(const Record& record);

/// What a backup starts with; the records of its games follow.
std::string write_backup_header(std::size_t games, std::span<const Best> bests,
                                std::span<const Note> notes = {});

/// A note is a `best` field whose value starts with this mark. The first release passes over a best
/// with no score, but would take a field of any other name for a damaged game.
inline constexpr std::string_view note_mark = "note:";

/// Reads a value that starts with `note_mark`. Nothing if it is damaged.
std::optional<Note> read_note(std::string_view value);

/// Whether the text is a record or a backup of a later version than this program reads.
bool is_newer_format(std::string_view text);

/// Reads from the `twenty48` field to the first run.
Result<Header> read_header(Fields& fields);
inline Result<Header> read_header(std::string_view text) {
  Fields fields(text);
  return read_header(fields);
}

/// Reads the value of a `run` field. Half a step at its end is left out.
Result<Run> read_run(std::string_view value, Size size, std::size_t index);

/// A game that was read, perhaps from a file that ended too soon.
struct ReadGame {
  Record record;
  bool cut_off = false;
  /// The moves before another program replaced the board, which a record cannot hold.
  std::size_t lost_moves = 0;
};

/// Reads one game, checks every move, and leaves `fields` at what follows it.
Result<ReadGame> read_record(Fields& fields);

}  // namespace twenty48
