// The exports of coach.wasm that read what people bring: files, pasted games and boards.

#include "record/import.hpp"
#include "record/link.hpp"
#include "record/merge.hpp"
#include "rules/board_text.hpp"
#include "wasm/header_json.hpp"

namespace twenty48::wasm {
namespace {

/// A game in the pieces that are stored.
Json pieces_of(const Record& game) {
  Json runs = Json::array();
  for (std::size_t index = 0; index < game.line.run_count(); ++index) {
    runs.push(write_run(game.line.run(index)));
  }
  return Json::object()
      .add("id", game.header.id)
      .add("moves", game.header.moves)
      .add("header", write_header(game.header))
      .add("runs", runs);
}

Result<ReadGame> next_record() {
  const std::string text = next_text();
  Fields fields(text);
  return read_record(fields);
}

}  // namespace

TWENTY48_EXPORT(import_limit)()->const char* { return answer(import_size_limit); }

/// Text: the bytes of a file. A link to a seed or a board is answered with its fragment.
TWENTY48_EXPORT(import_file)()->const char* {
  const std::string file = next_text();
  if (const auto link = fragment_to_open(file)) return answer(Json::object().add("link", *link));
  const auto read = import_games(bytes_of(file));
  if (!read) return refusal(read.error());
  const auto best_json = [](const Best& best) {
    return Json::array().push(best.key).push(best.score);
  };
  const auto skipped_json = [](const auto& game) {
    return Json::array().push(game.first).push(game.second);
  };
  return answer(Json::object()
                    .add("games", Json::array(read->games, pieces_of))
                    .add("bests", Json::array(read->bests, best_json))
                    .add("skipped", Json::array(read->skipped, skipped_json))
                    .add("backup", read->is_backup)
                    .add("cutOff", read->cut_off));
}

/// Texts: a stored record, and an imported one with its id. Answers with what to store, or null.
TWENTY48_EXPORT(merge_games)()->const char* {
  const auto stored = next_record();
  auto incoming = next_record();
  if (!incoming) return refusal(incoming.error());
  // A stored game that cannot be read is never overwritten.
  const Merge outcome = stored ? merge(stored->record, incoming->record) : Merge::keep_both;
  if (outcome == Merge::keep_stored) return answer({});
  Header& header = incoming->record.header;
  if (outcome == Merge::keep_both) header.id += "-" + content_id(incoming->record.line);
  return answer(pieces_of(incoming->record));
}

/// Texts: a board in any form, a spawn rule.
TWENTY48_EXPORT(read_board)()->const char* {
  const auto board = parse_board(next_text());
  const SpawnRule rule = parse_spawn_rule(next_text()).value_or(SpawnRule::standard);
  if (!board) return refusal(board.error());
  return answer(Json::object()
                    .add("rows", board->size().rows)
                    .add("columns", board->size().columns)
                    .add("cells", *board)
                    .add("link", write_link(BoardLink{*board, rule})));
}

}  // namespace twenty48::wasm
