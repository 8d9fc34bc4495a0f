// The exports of library.wasm for the list of games. Each takes the games' stored headers.

#include "record/format.hpp"
#include "session/statistics.hpp"
#include "wasm/boundary/export.hpp"
#include "wasm/boundary/summary.hpp"
#include "wasm/library/headers.hpp"

namespace twenty48::wasm {
namespace {

/// A header that cannot be read gives null.
auto list(const Texts& headers) {
  return array(headers, [](std::string_view text) {
    const auto header = read_header(text);
    return only_if(header.has_value(), [&] { return summary_of(*header); });
  });
}

auto statistics(const Texts& headers, Size size, SpawnRule rule) {
  std::vector<Header> games = read_headers(headers);
  const Statistics result = statistics_of(games, size, rule);
  std::vector<Tile> tiles;
  for (Tile tile = 1; result.reached[tile] > 0; ++tile) tiles.push_back(tile);
  std::erase_if(games, [&](const Header& game) { return !is_counted(game, size, rule); });
  const auto reached = [&](Tile tile) { return tuple(value_of(tile), result.reached[tile]); };
  const auto score = [](const Header& game) { return tuple(game.updated, game.position.score); };
  return object(field<"games">(result.games), field<"finished">(result.finished),
                field<"meanScore">(result.mean_score), field<"goal">(value_of(goal_of(size))),
                field<"bestTime">(result.best_time),
                field<"bestAssistedTime">(result.best_assisted_time),
                field<"bestKey">(best_key(size, rule, false)),
                field<"assistedBestKey">(best_key(size, rule, true)),
                field<"reached">(array(tiles, reached)), field<"scores">(array(games, score)));
}

std::string backup_header(std::size_t games, const Texts& keys, const std::vector<Score>& scores) {
  std::vector<Best> bests;
  for (const auto& [key, score] : std::views::zip(keys, scores))
    bests.push_back({std::string(key), score});
  return write_backup_header(games, bests);
}

}  // namespace

TWENTY48_EXPORT(list);
TWENTY48_EXPORT(statistics);
TWENTY48_EXPORT(backup_header);

}  // namespace twenty48::wasm
