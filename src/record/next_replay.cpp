#include "record/next_replay.hpp"

#include <algorithm>
#include <array>

#include "record/byte_reader.hpp"
#include "record/game_builder.hpp"
#include "rules/bytes.hpp"
#include "text/codes.hpp"
#include "text/strings.hpp"

namespace twenty48 {
namespace {

constexpr std::string_view prefix = "REPLAY_v1RPL_B64_";
constexpr std::string_view magic = "RPL1";
constexpr std::size_t crc_bytes = 4;
constexpr unsigned has_start_time = 1;
constexpr unsigned has_many_cells = 8;
constexpr std::uint64_t rules_extension = 2;
/// Gives the value of the next move's new tile, where the move's own bit cannot.
constexpr std::uint64_t new_tile_extension = 8;
/// As a delay, this means unknown. A start time up to it is in seconds.
constexpr std::uint64_t largest_32_bit_number = 0xffff'ffff;

/// The first byte of each record that is not a short move.
enum Tag : std::uint8_t { undo_one = 0x80, undo_several, checkpoint, extension, end, long_move };

/// Passes over line breaks, and takes the alphabet for addresses as well.
Result<std::string> from_base64(std::string_view text) {
  constexpr std::string_view alphabet =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/-_";
  std::string bytes;
  unsigned bits = 0;
  unsigned count = 0;
  for (; !text.empty() && text.front() != '='; text.remove_prefix(1)) {
    if (is_space(text.front())) continue;
    const std::size_t digit = alphabet.find(text.front());
    if (digit == std::string_view::npos)
      return fail("the replay is damaged at \"{text}\"", excerpt(text));
    bits = (bits << 6U) | static_cast<unsigned>(digit < 64 ? digit : digit - 2);
    count += 6;
    if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  if (text.contains(prefix)) return fail("the file holds several replays; import them one by one");
  return bytes;
}

void read_delay(ByteReader& bytes, GameBuilder& game) {
  const std::uint64_t delay = bytes.varint();
  if (delay != largest_32_bit_number) game.wait(delay);
}

Result<void> read_move(unsigned tag, ByteReader& bytes, GameBuilder& game) {
  constexpr std::array order{Direction::up, Direction::right, Direction::down, Direction::left};
  const bool is_long = tag == long_move;
  const unsigned direction = is_long ? bytes.byte() : tag % 4;
  const std::uint64_t cell = is_long ? bytes.varint() : (tag >> 2U) % 16;
  const unsigned four = is_long ? bytes.byte() : tag >> 6U;
  read_delay(bytes, game);
  if (direction >= order.size())
    return fail("move {number} is diagonal, which is another set of rules", game.moves() + 1);
  return game.move(order[direction], cell, 1 + four);
}

Result<void> read_checkpoint(ByteReader& bytes, GameBuilder& game) {
  constexpr unsigned bits_a_cell = 5;
  const Board current = game.position().board;
  Board board(current.size());
  unsigned bits = 0;
  unsigned count = 0;
  for (Tile& tile : board.tiles()) {
    if (count < bits_a_cell) {
      bits |= bytes.byte() << count;
      count += 8;
    }
    tile = static_cast<Tile>(bits % (1U << bits_a_cell));
    bits >>= bits_a_cell;
    count -= bits_a_cell;
  }
  if (current.top_tile() == 0) {
    game.start_from({board});
  } else if (board != current) {
    return fail("the board that is saved after move {number} is not the one that the moves make",
                game.moves());
  }
  return {};
}

Result<void> read_action(unsigned tag, ByteReader& bytes, GameBuilder& game) {
  if (tag < undo_one || tag == long_move) return read_move(tag, bytes, game);
  if (tag == checkpoint) return read_checkpoint(bytes, game);
  if (tag > long_move) return fail("the replay is damaged after move {number}", game.moves());
  const std::uint64_t count = tag == undo_several ? bytes.varint() : 1;
  read_delay(bytes, game);
  return game.undo(count);
}

Result<void> read_records(ByteReader& bytes, GameBuilder& game) {
  Result<void> outcome;
  // Reading goes on past a bad move, because the rules that explain it may be named later.
  while (!bytes.done()) {
    const unsigned tag = bytes.byte();
    if (tag == end) break;
    if (tag == extension) {
      const std::uint64_t type = bytes.varint();
      const std::string_view content = bytes.take(bytes.varint());
      if (type == rules_extension && content != "pow2" && !bytes.failed()) {
        return fail("this game was played by the \"{text}\" rules, not by those of 2048",
                    excerpt(content));
      }
      if (type == new_tile_extension && outcome && ByteReader(content).varint() > 4)
        outcome = fail("move {number} has a new tile that is no 2 or 4", game.moves() + 1);
    } else if (auto played = read_action(tag, bytes, game); outcome) {
      outcome = std::move(played);
    }
    if (bytes.failed() && outcome)
      return fail("the replay is damaged after move {number}", game.moves());
  }
  return outcome;
}

Result<ReadGame> read_content(ByteReader bytes) {
  const unsigned sides = bytes.byte();
  const auto size = checked_size(sides / 16, sides % 16);
  if (!size) return std::unexpected(size.error());
  const unsigned flags = bytes.byte();
  const unsigned tiles = bytes.byte();
  const std::uint64_t started = (flags & has_start_time) != 0 ? bytes.varint() : 0;
  GameBuilder game(*size);
  for (unsigned count = 0; count < tiles; ++count) {
    const bool is_long = (flags & has_many_cells) != 0;
    const std::uint64_t code = is_long ? bytes.varint() : bytes.byte();
    const auto placed =
        is_long ? game.place(code / 2, 1 + (code % 2)) : game.place(code % 16, 1 + (code / 16));
    if (!placed) return std::unexpected(placed.error());
  }
  if (bytes.failed()) return fail("the game is cut off before its board");
  if (const auto read = read_records(bytes, game); !read) return std::unexpected(read.error());
  return std::move(game).finish(false, started <= largest_32_bit_number ? started * 1000 : started);
}

/// That site's version 3 is JSON whose first key is `v`.
bool is_version_3(std::string_view text) {
  std::string start(text.substr(0, 32));
  std::erase_if(start, is_space);
  return start.starts_with(R"({"v":3)") && !text.contains("gameState") &&
         !text.contains("\"grid\"");
}

}  // namespace

std::uint32_t crc32_of(std::string_view bytes) {
  std::uint32_t crc = ~0U;
  for (const std::uint8_t byte : bytes_of(bytes)) {
    crc ^= byte;
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ ((crc & 1U) * 0xedb88320U);
  }
  return ~crc;
}

bool is_next_replay(std::string_view text) {
  return text.starts_with("REPLAY_v") || is_version_3(text);
}

Result<ReadGame> read_next_replay(std::string_view text) {
  if (!text.starts_with(prefix)) {
    const std::string name =
        is_version_3(text) ? "v3 JSON" : "REPLAY_" + excerpt(cut(cut(text, '_').second, '_').first);
    return fail("this is a 2048-next replay in its {format} format; only REPLAY_v1RPL can be read",
                name);
  }
  const auto bytes = from_base64(text.substr(prefix.size()));
  if (!bytes) return std::unexpected(bytes.error());
  if (bytes->size() < magic.size() + crc_bytes) return fail("the game is cut off before its board");
  const std::string_view content = std::string_view(*bytes).substr(0, bytes->size() - crc_bytes);
  if (crc32_of(content) != read_little_endian(bytes_of(*bytes).last(crc_bytes))) {
    return fail("the replay's checksum is wrong, so it is damaged or cut off");
  }
  if (!content.starts_with(magic))
    return fail("the replay is damaged at \"{text}\"", excerpt(text.substr(prefix.size())));
  return read_content(ByteReader(content.substr(magic.size())));
}

}  // namespace twenty48
