#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "record/record.hpp"

/// The part of an address after `#`.
namespace twenty48 {

/// Chat programs and servers start to cut or refuse addresses past about this length.
inline constexpr std::size_t longest_link = 8000;

struct SeedLink {
  std::string seed;
  Size size;
  SpawnRule rule = SpawnRule::standard;
  bool operator==(const SeedLink&) const = default;
};

struct BoardLink {
  Board board;
  SpawnRule rule = SpawnRule::standard;
  bool operator==(const BoardLink&) const = default;
};

/// A whole game, which the importer reads.
struct GameLink {
  bool operator==(const GameLink&) const = default;
};

using Link = std::variant<SeedLink, BoardLink, GameLink>;

Result<Link> read_link(std::string_view fragment);

/// The fragment of pasted text that is one address, unless it holds a whole game.
std::optional<std::string_view> fragment_to_open(std::string_view pasted);

std::string write_link(const SeedLink& link);
std::string write_link(const BoardLink& link);
/// From the text of a record. Nothing if the game is too long for a link.
std::optional<std::string> write_game_link(std::string text);

}  // namespace twenty48
