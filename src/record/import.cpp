#include "record/import.hpp"

#include <algorithm>

#include "record/encoding.hpp"
#include "record/merge.hpp"
#include "record/original_save.hpp"
#include "record/verse.hpp"
#include "rules/text.hpp"

namespace twenty48 {
namespace {

/// Drops blank lines and a chat program's code fence. Spaces at the end may be moves, and stay.
std::string_view unwrapped(std::string_view text) {
  text = {trim(text).begin(), text.end()};
  if (!text.starts_with('`') || !trim(text).ends_with('`')) return text;
  const bool is_block = text.starts_with("```") && text.contains('\n');
  const std::size_t ticks = is_block ? 3 : std::min(text.find_first_not_of('`'), text.size());
  text = trim(text);
  text.remove_suffix(std::min(ticks, text.size()));
  text = is_block ? cut(text, '\n').second : text.substr(std::min(ticks, text.size()));
  return {trim(text).begin(), text.end()};
}

void give_identity(Header& header, const Line& line) {
  if (header.id.empty()) header.id = content_id(line);
  if (header.seed.empty()) header.seed = header.id;
}

Result<Import> one_game(Result<ReadGame> game) {
  if (!game) return std::unexpected(game.error());
  Header& header = game->record.header;
  header.origin = Origin::imported;
  header.previous.clear();
  give_identity(header, game->record.line);
  Import result;
  result.games.push_back(std::move(game->record));
  result.cut_off = game->cut_off;
  return result;
}

Result<Import> read_backup(Fields fields) {
  Import result;
  result.is_backup = true;
  fields.next();
  const std::uint64_t promised = parse_number(fields.value()).value_or(0);
  for (fields.next(); fields.key() == "best"; fields.next()) {
    if (fields.value().starts_with(note_mark)) {
      if (auto note = read_note(fields.value())) {
        result.notes.push_back(std::move(*note));
      } else {
        ++result.damaged_notes;
      }
      continue;
    }
    const auto [key, digits] = cut(fields.value(), ':');
    const auto score = parse_number(digits);
    if (score && key.size() < longest_seed) result.bests.push_back({printable(key), *score});
  }
  std::size_t number = 0;
  for (; !fields.done() && number < promised; ++number) {
    const char* const start = fields.key().data();
    auto game = read_record(fields);
    if (game) {
      give_identity(game->record.header, game->record.line);
      result.cut_off |= game->cut_off;
      result.games.push_back(std::move(game->record));
    } else {
      result.skipped.emplace_back(number + 1, game.error());
    }
    while (!fields.done() && (fields.key() != record_key || fields.key().data() == start)) {
      fields.next();
    }
  }
  result.cut_off |= number < promised;
  if (result.games.empty() && !result.skipped.empty()) {
    return std::unexpected(result.skipped.front().second);
  }
  return result;
}

Result<Import> read_own_format(std::string_view text) {
  Fields fields(text);
  Fields second = fields;
  second.next();
  if (second.key() == "backup" && !is_newer_format(text)) return read_backup(fields);
  auto game = read_record(fields);
  if (game && fields.key() == record_key) {
    return fail("the file holds several games but is no backup; import them one by one");
  }
  return one_game(std::move(game));
}

}  // namespace

Result<Import> import_games(ByteView file) {
  if (file.size() > import_size_limit) {
    return fail("the file is larger than the limit of {0} MB", import_size_limit / 1'000'000);
  }
  const std::string decoded = decode_text(file);
  const std::string_view text = unwrapped(decoded);
  if (trim(text).empty()) return fail("the file is empty");
  if (is_verse_replay(text)) return one_game(read_verse_replay(text));
  if (is_older_verse_replay(text)) return one_game(read_older_verse_replay(text));
  if (std::string_view("{\"'").contains(text.front())) {
    const auto position = read_original_save(trim(text));
    if (!position) return std::unexpected(position.error());
    return one_game(ReadGame{Record::of({}, Line(*position))});
  }
  // In a link, an address stands before the record.
  const std::size_t start = text.find(std::string(record_key) + "=");
  if (start != std::string_view::npos) return read_own_format(text.substr(start));
  return fail(
      "this is no twenty48 game, 2048verse replay or save of the original game; it starts \"{0}\"",
      excerpt(cut(text, '\n').first));
}

}  // namespace twenty48
