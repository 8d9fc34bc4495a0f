#include "record/compact_link.hpp"

#include <algorithm>
#include <array>

#include "record/byte_reader.hpp"
#include "record/format.hpp"
#include "record/link_letters.hpp"
#include "rules/slide.hpp"
#include "text/link.hpp"
#include "text/strings.hpp"

namespace twenty48 {
namespace {

constexpr std::size_t moves_in_byte = 4;

constexpr std::array header_numbers{&Header::started,   &Header::updated,   &Header::time,
                                    &Header::goal_time, &Header::help_time, &Header::undos,
                                    &Header::hints,     &Header::wins,      &Header::moves};

/// Writes what `ByteReader::varint` reads.
void put_number(Bytes& bytes, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7U) bytes.push_back(static_cast<std::uint8_t>(number | 0x80U));
  bytes.push_back(static_cast<std::uint8_t>(number));
}

void put_text(Bytes& bytes, std::string_view text) {
  put_number(bytes, text.size());
  bytes.insert(bytes.end(), text.begin(), text.end());
}

std::string take_text(ByteReader& content, std::size_t longest) {
  return std::string(content.take(content.varint(longest)));
}

/// What decides every tile of a game.
struct Deal {
  std::string seed;
  Size size;
  SpawnRule rule;
};

Result<Line> play(const Deal& deal, ByteView packed, std::size_t moves) {
  const Seed seed(deal.seed);
  Line line({seed.opening(deal.size, deal.rule)});
  for (std::size_t move = 0; move < moves; ++move) {
    const unsigned bits = packed[move / moves_in_byte] >> (2 * (move % moves_in_byte));
    const Direction direction = directions[bits % 4];
    const auto slid = slide(line.position(move).board, direction);
    if (!slid) return damaged_link();
    const Spawn spawn = spawn_from(seed.random_for_move(move), slid->board, deal.rule);
    if (!line.append({direction, spawn})) return damaged_link();
  }
  return line;
}

/// Returns whether the game can be read back from what was written.
bool put_game(Bytes& bytes, const NamedGame& game, const Deal& deal) {
  const auto& [header, line] = game.record;
  put_text(bytes, clean_name(game.name));
  put_text(bytes, header.id == deal.seed ? "" : std::string_view(header.id));
  put_number(bytes, static_cast<std::uint64_t>(header.origin));
  for (const auto member : header_numbers) put_number(bytes, header.*member);
  put_number(bytes, header.moves - header.at);
  put_number(bytes, header.splits.size());
  for (const std::uint64_t time : header.splits) put_number(bytes, time);

  Bytes packed((line.moves() + moves_in_byte - 1) / moves_in_byte);
  for (std::size_t move = 0; move < line.moves(); ++move) {
    const auto direction = static_cast<unsigned>(line.step(move).direction);
    packed[move / moves_in_byte] |= direction << (2 * (move % moves_in_byte));
  }
  bytes.insert(bytes.end(), packed.begin(), packed.end());
  return bytes.size() <= longest_link && header.counts() && printable(header.id) == header.id &&
         play(deal, packed, line.moves()) == line;
}

Result<NamedGame> take_game(ByteReader& content, const Deal& deal) {
  const std::string name = clean_name(take_text(content, longest_name));
  Header header{.id = take_text(content, longest_seed), .rule = deal.rule, .seed = deal.seed};
  if (header.id.empty()) header.id = deal.seed;
  header.origin = static_cast<Origin>(content.varint(static_cast<std::uint64_t>(Origin::daily)));
  for (const auto member : header_numbers) header.*member = content.varint(header_number_limit - 1);
  header.at = header.moves - content.varint(header.moves);
  header.splits.resize(content.varint(most_cells));
  for (std::uint64_t& time : header.splits) time = content.varint(header_number_limit - 1);
  if (header.moves > most_moves || printable(header.id) != header.id) return damaged_link();

  const ByteView packed =
      bytes_of(content.take((header.moves + moves_in_byte - 1) / moves_in_byte));
  if (content.failed()) return damaged_link();
  auto line = play(deal, packed, header.moves);
  if (!line) return std::unexpected(line.error());
  header.position = line->position(header.at);
  return NamedGame{name, {std::move(header), std::move(*line)}};
}

}  // namespace

std::string clean_name(std::string_view typed) {
  // These two join emoji, and shape Persian and Indic letters.
  constexpr std::u32string_view joiners = U"\u200c\u200d";
  std::string name;
  while (!typed.empty()) {
    const char32_t letter = take_utf8(typed);
    std::string piece;
    append_utf8(piece, letter);
    if (letter < 0x80 && is_space(piece.front())) piece = name.ends_with(' ') ? "" : " ";
    const bool is_shown = letter != replacement_character && printable(piece) == piece;
    if (name.empty() ? !is_shown || piece == " " : !is_shown && !joiners.contains(letter)) continue;
    if (name.size() + piece.size() > longest_name) break;
    name += piece;
  }
  return std::string(trim(name));
}

std::optional<std::string> write_link(const CompactLink& link) {
  const Header& header = link.game.record.header;
  const Deal deal{header.seed, header.size(), header.rule};
  Bytes bytes;
  put_number(bytes, (static_cast<unsigned>(link.purpose) * 4) + (link.rival ? 2 : 0) +
                        static_cast<unsigned>(deal.rule));
  put_number(bytes, (deal.size.rows * 10) + deal.size.columns);
  put_number(bytes, link.base);
  put_text(bytes, deal.seed);
  if (deal.seed.empty() || !put_game(bytes, link.game, deal)) return std::nullopt;
  if (link.rival && !put_game(bytes, *link.rival, deal)) return std::nullopt;
  std::string fragment = wrap_in_link(bytes);
  return fragment.size() <= longest_link ? std::optional(std::move(fragment)) : std::nullopt;
}

Result<CompactLink> read_compact_link(std::string_view text) {
  const auto bytes = unwrap_link(text);
  if (!bytes) return std::unexpected(bytes.error());
  ByteReader content(as_text(*bytes));
  const std::uint64_t kind = content.varint((static_cast<unsigned>(LinkPurpose::result) * 4) + 3);
  const auto size = static_cast<int>(content.varint(99));
  const auto purpose = static_cast<LinkPurpose>(kind / 4);
  const auto base = static_cast<std::uint32_t>(content.varint(UINT32_MAX));
  const Deal deal{
      take_text(content, longest_seed), {size / 10, size % 10}, static_cast<SpawnRule>(kind % 2)};
  const bool has_rival = (kind & 2U) != 0;
  const bool lacks_rival = purpose == LinkPurpose::result && !has_rival;
  if (deal.seed.empty() || !deal.size.valid() || lacks_rival) return damaged_link();

  auto game = take_game(content, deal);
  if (!game) return std::unexpected(game.error());
  CompactLink link{purpose, std::move(*game), std::nullopt, base};
  if (!has_rival) return link;
  auto rival = take_game(content, deal);
  if (!rival) return std::unexpected(rival.error());
  link.rival = std::move(*rival);
  return link;
}

}  // namespace twenty48
