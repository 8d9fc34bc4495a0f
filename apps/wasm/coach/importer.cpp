// The exports of coach.wasm that read what people bring: files, pasted games and boards.

#include "record/import.hpp"
#include "record/link.hpp"
#include "record/merge.hpp"
#include "rules/board_text.hpp"
#include "wasm/boundary/export.hpp"

namespace twenty48::wasm {
namespace {

/// A game in the pieces that are stored.
auto pieces_of(const Record& game) {
  const auto run = [&](std::size_t index) { return write_run(game.line.run(index)); };
  return object(field<"id">(game.header.id), field<"moves">(game.header.moves),
                field<"header">(write_header(game.header)),
                field<"runs">(array(std::views::iota(0UZ, game.line.run_count()), run)));
}

Result<ReadGame> record_in(std::string_view text) {
  Fields fields(text);
  return read_record(fields);
}

std::size_t import_limit() { return import_size_limit; }

/// The fragment of a file that holds only a link to a seed or a board.
auto link_in(ByteView file) { return fragment_to_open(as_text(file)); }

auto import_file(ByteView file) {
  return import_games(file).transform([](const Import& read) {
    const auto best = [](const Best& each) { return tuple(each.key, each.score); };
    const auto skipped = [](const auto& game) { return tuple(game.first, game.second); };
    return object(field<"games">(array(read.games, pieces_of)),
                  field<"bests">(array(read.bests, best)),
                  field<"skipped">(array(read.skipped, skipped)), field<"backup">(read.is_backup),
                  field<"cutOff">(read.cut_off));
  });
}

/// Takes a stored record and an imported one with its id. Answers with what to store, or null.
auto merge_games(std::string_view ours, std::string_view theirs) {
  const auto stored = record_in(ours);
  return record_in(theirs).transform([&](ReadGame incoming) {
    Record& game = incoming.record;
    // A stored game that cannot be read is never overwritten.
    const Merge outcome = stored ? merge(stored->record, game) : Merge::keep_both;
    if (outcome == Merge::keep_both) game.header.id += "-" + content_id(game.line);
    return only_if(outcome != Merge::keep_stored, [&] { return pieces_of(game); });
  });
}

/// Takes a board in any form.
auto read_board(std::string_view text, SpawnRule rule) {
  return parse_board(text).transform([&](const Board& board) {
    return joined(to_json(board), object(field<"link">(write_link(BoardLink{board, rule}))));
  });
}

}  // namespace

TWENTY48_EXPORT(import_limit);
TWENTY48_EXPORT(link_in);
TWENTY48_EXPORT(import_file);
TWENTY48_EXPORT(merge_games);
TWENTY48_EXPORT(read_board);

}  // namespace twenty48::wasm
