#include "session/daily.hpp"

#include <algorithm>
#include <chrono>
#include <tuple>
#include <vector>

#include "rules/text.hpp"

namespace twenty48 {
namespace {

constexpr std::string_view seed_prefix = "daily-";

/// Days since 1970.
int day_number(std::string_view date) {
  const auto [year, rest] = cut(date, '-');
  const auto [month, day] = cut(rest, '-');
  const auto number = [](std::string_view digits) {
    return static_cast<unsigned>(parse_number(digits).value_or(1) % 10'000);
  };
  const std::chrono::year_month_day calendar{std::chrono::year(static_cast<int>(number(year))),
                                             std::chrono::month(number(month)),
                                             std::chrono::day(number(day))};
  return calendar.ok()
             ? static_cast<int>(std::chrono::sys_days(calendar).time_since_epoch().count())
             : 0;
}

/// Empty unless the game is a first attempt at a daily game.
std::string_view date_of(const Header& game) {
  const bool is_daily = game.origin == Origin::daily && game.seed.starts_with(seed_prefix);
  return is_daily ? std::string_view(game.seed).substr(seed_prefix.size()) : std::string_view();
}

}  // namespace

Session daily_game(const Birth& birth, std::string_view date, bool is_first_attempt) {
  return Session::from_seed(birth, std::string(seed_prefix).append(date), Size{},
                            SpawnRule::standard, is_first_attempt ? Origin::daily : Origin::seed);
}

const Header* daily_attempt(std::span<const Header> games, std::string_view date) {
  // There can be several after a merge of two devices, or a split between two tabs.
  const auto order = [](const Header& game) { return std::tie(game.started, game.id); };
  const Header* first = nullptr;
  for (const Header& game : games) {
    if (date_of(game) == date && (first == nullptr || order(game) < order(*first))) first = &game;
  }
  return first;
}

int daily_streak(std::span<const Header> games, std::string_view today) {
  std::vector<int> days;
  for (const Header& game : games) {
    if (!date_of(game).empty() && game.moves > 0) days.push_back(day_number(date_of(game)));
  }
  const auto played = [&](int day) { return std::ranges::find(days, day) != days.end(); };
  const int last = day_number(today) - (played(day_number(today)) ? 0 : 1);
  int streak = 0;
  while (played(last - streak)) ++streak;
  return streak;
}

}  // namespace twenty48
