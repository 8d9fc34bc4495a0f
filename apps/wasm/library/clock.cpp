// The exports of library.wasm for the clock. Times are in milliseconds.

#include "rules/slide.hpp"
#include "session/session.hpp"
#include "session/splits.hpp"
#include "wasm/boundary/export.hpp"
#include "wasm/library/headers.hpp"

namespace twenty48::wasm {
namespace {

auto describe(const std::vector<std::uint64_t>& times) {
  std::vector<decltype(object(field<"tile">(0), field<"time">(0)))> made;
  for (std::size_t index = 0; index < times.size(); ++index) {
    const Score tile = value_of(static_cast<Tile>(first_split_tile + index));
    if (times[index] > 0) made.push_back(object(field<"tile">(tile), field<"time">(times[index])));
  }
  return made;
}

/// What the clock shows for the game with this header.
auto clock_of(std::string_view header, std::uint64_t now) {
  return read_header(header).transform([&](const Header& game) {
    return object(field<"time">(is_over(game.position.board) ? game.time : time_played(game, now)),
                  field<"splits">(describe(game.splits)));
  });
}

/// The best splits among the stored games, leaving out the game with the id `except`.
auto fastest_splits(const Texts& headers, Size size, SpawnRule rule, std::string_view except) {
  std::vector<Header> games = read_headers(headers);
  std::erase_if(games, [&](const Header& game) { return game.id == except; });
  return describe(best_splits(games, size, rule));
}

}  // namespace

TWENTY48_EXPORT(clock_of);
TWENTY48_EXPORT(fastest_splits);

}  // namespace twenty48::wasm
