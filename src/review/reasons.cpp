#include "review/reasons.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "review/risk.hpp"
#include "rules/slide.hpp"

namespace twenty48 {
namespace {

struct Comparison {
  Board board;
  SpawnRule rule;
  std::string_view played;
  std::string_view better;
  Board after_played;
  Board after_better;
};

using Reason = std::optional<Message>;

/// Never 0 or 100 unless the chance is.
long percent(double chance) {
  constexpr double rounding = 1e-9;
  if (chance < rounding || chance > 1 - rounding) return std::lround(100 * chance);
  return std::clamp(std::lround(100 * chance), 1L, 99L);
}

Reason risk_of_losing(const Comparison& moves) {
  // The nearest horizon that shows most of the difference is the easiest to see on the board.
  const auto risks = [&](int horizon) {
    return std::pair{sure_risk(moves.after_played, horizon, moves.rule),
                     sure_risk(moves.after_better, horizon, moves.rule)};
  };
  const auto [played, better] = risks(risk_horizon);
  const auto [played_now, better_now] = risks(1);
  constexpr double notable = 0.04;
  if (played - better < notable) return std::nullopt;
  if (played_now - better_now >= 0.75 * (played - better)) {
    return say("After {0}, the next tile ends the game {2}% of the time. After {1}: {3}%.",
               moves.played, moves.better, percent(played_now), percent(better_now));
  }
  return say(
      "After {0}, even the safest play loses within {4} moves {2}% of the time. After {1}: {3}%.",
      moves.played, moves.better, percent(played), percent(better), risk_horizon);
}

bool is_in_corner(const Board& board, Tile tile) {
  const auto [rows, columns] = board.size();
  return std::max({board[0, 0], board[0, columns - 1], board[rows - 1, 0],
                   board[rows - 1, columns - 1]}) >= tile;
}

Reason corner(const Comparison& moves) {
  constexpr Tile smallest_big_tile = 5;
  const Tile top = moves.board.top_tile();
  if (top < smallest_big_tile || is_in_corner(moves.after_played, top) ||
      !is_in_corner(moves.after_better, top)) {
    return std::nullopt;
  }
  if (is_in_corner(moves.board, top)) {
    return say("{0} pulled your {2} out of its corner. {1} keeps it there.", moves.played,
               moves.better, value_of(top));
  }
  return say("{1} puts your {2} in a corner, out of the way. {0} does not.", moves.played,
             moves.better, value_of(top));
}

/// The largest tile of which a slide merged a pair, or 0.
Tile largest_merged(const Board& before, const Board& after) {
  for (Tile tile = after.top_tile(); tile > 1; --tile) {
    if (std::ranges::count(after.tiles(), tile) > std::ranges::count(before.tiles(), tile)) {
      return tile - 1;
    }
  }
  return 0;
}

Reason missed_merge(const Comparison& moves) {
  constexpr Tile smallest_worth_telling = 3;
  const Tile tile = largest_merged(moves.board, moves.after_better);
  if (tile < smallest_worth_telling || tile <= largest_merged(moves.board, moves.after_played)) {
    return std::nullopt;
  }
  const bool is_still_there = std::ranges::any_of(directions, [&](Direction direction) {
    const auto next = slide(moves.after_played, direction);
    return next && largest_merged(moves.after_played, next->board) >= tile;
  });
  if (is_still_there) return std::nullopt;
  return say("{1} merges two {2} tiles. After {0}, they no longer line up.", moves.played,
             moves.better, value_of(tile));
}

Reason room(const Comparison& moves) {
  constexpr int crowded = 4;
  const int played = moves.after_played.empty_cells();
  const int better = moves.after_better.empty_cells();
  if (played > crowded || better <= played + (played == 1 ? 0 : 1)) return std::nullopt;
  return say("{1} leaves {3} free cells; {0} left only {2}.", moves.played, moves.better, played,
             better);
}

Reason risk_to_casual_player(const Comparison& moves) {
  constexpr int games = 1000;
  constexpr double beyond_chance = 0.07;  // Three standard errors of the difference, at the least.
  constexpr std::uint64_t seed = 2;
  const double played = casual_risk(moves.after_played, moves.rule, games, seed);
  const double better = casual_risk(moves.after_better, moves.rule, games, seed);
  if (played - better < beyond_chance) return std::nullopt;
  return say(
      "After {0}, a casual player loses within {4} moves about {2}% of the time. After {1}: {3}%.",
      moves.played, moves.better, percent(played), percent(better), casual_horizon);
}

}  // namespace

std::vector<Message> reasons_for(const Board& board, Direction played, Direction better,
                                 SpawnRule rule) {
  const auto after = [&](Direction direction) {
    return slide(board, direction).value_or(Slide{board}).board;
  };
  const Comparison moves{board,           rule,          name_of(played),
                         name_of(better), after(played), after(better)};
  std::vector<Message> reasons;
  for (const auto check : {risk_of_losing, corner, missed_merge, room, risk_to_casual_player}) {
    if (reasons.size() == 2) break;
    if (const Reason reason = check(moves)) reasons.push_back(*reason);
  }
  return reasons;
}

}  // namespace twenty48
