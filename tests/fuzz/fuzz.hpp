#pragma once

#include <cstdlib>

#include "record/import.hpp"
#include "rules/bytes.hpp"

namespace twenty48 {

/// What a fuzzer does with one input.
void try_input(ByteView input);

inline void insist(bool condition) {
  if (!condition) std::abort();
}

/// Whatever is refused gets a message that is safe to print.
inline void insist_on_clean(const Message& message) {
  insist(!message.text().empty() && printable(message.text()) == message.text());
}

/// Whatever is imported can be written and read back unchanged.
inline void insist_on_sound_import(std::string file) {
  const auto read = import_games(std::move(file));
  if (!read) {
    insist_on_clean(read.error());
    return;
  }
  for (const Message& warning : read->warnings()) insist_on_clean(warning);
  if (!read->notes.empty())
    insist(import_games(write_backup_header(0, {}, read->notes))->notes == read->notes);
  for (const Record& game : read->games) {
    const std::string text = write_record(game);
    Fields fields(text);
    const auto again = read_record(fields);
    insist(again && !again->cut_off && again->record == game);
  }
}

}  // namespace twenty48

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's entry.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  twenty48::try_input({data, size});
  return 0;
}
