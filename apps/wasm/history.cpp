// The exports of game.wasm for the list of games. They work on the headers last given to `list`.

#include <vector>

#include "record/format.hpp"
#include "rules/text.hpp"
#include "session/daily.hpp"
#include "session/statistics.hpp"
#include "wasm/header_json.hpp"

namespace twenty48::wasm {
namespace {

std::vector<Header> listed;

}  // namespace

/// Text: stored headers, one a line. One that cannot be read gives null.
TWENTY48_EXPORT(list)()->const char* {
  const std::string text = next_text();
  listed.clear();
  Json summaries = Json::array();
  for (std::string_view rest = text; !rest.empty(); rest = cut(rest, '\n').second) {
    auto header = read_header(cut(rest, '\n').first);
    summaries.push(header ? header_json(*header) : Json());
    if (header) listed.push_back(std::move(*header));
  }
  return answer(summaries);
}

/// Texts: size, spawn rule.
TWENTY48_EXPORT(statistics)()->const char* {
  const Size size = parse_size(next_text()).value_or(Size{});
  const SpawnRule rule = parse_spawn_rule(next_text()).value_or(SpawnRule::standard);
  const Statistics result = statistics_of(listed, size, rule);
  Json reached = Json::array();
  for (Tile tile = 1; result.reached[tile] > 0; ++tile) {
    reached.push(Json::array().push(value_of(tile)).push(result.reached[tile]));
  }
  Json scores = Json::array();
  for (const Header& game : listed) {
    if (is_counted(game, size, rule))
      scores.push(Json::array().push(game.updated).push(game.position.score));
  }
  return answer(Json::object()
                    .add("games", result.games)
                    .add("finished", result.finished)
                    .add("meanScore", result.mean_score)
                    .add("goal", value_of(goal_of(size)))
                    .add("bestTime", result.best_time)
                    .add("bestAssistedTime", result.best_assisted_time)
                    .add("bestKey", best_key(size, rule, false))
                    .add("assistedBestKey", best_key(size, rule, true))
                    .add("reached", reached)
                    .add("scores", scores));
}

/// Text: a `key:score` line for each best.
TWENTY48_EXPORT(backup_header)(std::size_t games)->const char* {
  const std::string text = next_text();
  std::vector<Best> bests;
  for (std::string_view rest = text; !rest.empty(); rest = cut(rest, '\n').second) {
    const auto [key, score] = cut(cut(rest, '\n').first, ':');
    bests.push_back({std::string(key), parse_number(score).value_or(0)});
  }
  return answer(write_backup_header(games, bests));
}

/// Text: today's date.
TWENTY48_EXPORT(daily)()->const char* {
  const std::string today = next_text();
  const Header* const attempt = daily_attempt(listed, today);
  return answer(Json::object()
                    .add("attempt", attempt != nullptr ? header_json(*attempt) : Json())
                    .add("streak", daily_streak(listed, today)));
}

}  // namespace twenty48::wasm
