#include "advice/faults.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "advice/flaws.hpp"
#include "advice/outcome.hpp"
#include "advice/risk.hpp"
#include "rules/slide.hpp"

namespace twenty48 {
namespace {

struct Comparison {
  Outcome played;
  Outcome better;
  SpawnRule rule;

  [[nodiscard]] const Board& board() const { return played.before(); }
  [[nodiscard]] Tile large() const { return smallest_large_tile(board().size()); }
};

/// Faults are told in falling order of weight. That of a fault in how tiles stand is the tile that
/// suffers, so the one about the largest tile comes first.
struct Weighed {
  int weight;
  Finding finding;
};
using Fault = std::optional<Weighed>;

constexpr int grave = 100;
constexpr int faint = -1;
constexpr int few_free_cells = 4;

Cell first_cell_with(const Board& board, Tile tile) {
  return static_cast<Cell>(std::ranges::find(board.tiles(), tile) - board.tiles().begin());
}

/// Two tiles that touch the free cells, the largest first.
CellPair beside_free_cells(const Board& board) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < board.size().cells(); ++cell) {
    const auto is_free = [&](Cell other) { return board[other] == 0; };
    if (board[cell] != 0 && std::ranges::any_of(neighbours_of(board.size(), cell), is_free)) {
      cells.push_back(cell);
    }
  }
  std::ranges::sort(cells, {}, [&](Cell cell) { return std::pair{-board[cell], cell}; });
  return {cells.front(), cells[std::min<std::size_t>(1, cells.size() - 1)]};
}

Fault no_room_now(const Comparison& moves) {
  const Outcome& played = moves.played;
  const double risk = sure_risk(played.after(), 1, moves.rule);
  if (risk <= sure_risk(moves.better.after(), 1, moves.rule)) return std::nullopt;
  const auto [one, other] = beside_free_cells(played.after());
  const auto ends_with = [&](Tile tile) {
    Board board = played.after();
    board[first_cell_with(board, 0)] = tile;
    return is_over(board);
  };
  const Message cramped = say("{0} leaves one free cell, next to {1}.", played.word(),
                              played.name_of_tiles(one, other));
  const Message ending = ends_with(1) && ends_with(2)
                             ? say("Any new tile there ends the game.")
                             : say("A new {0} there ends the game.", ends_with(1) ? 2 : 4);
  return Weighed{2 * grave, played.finding(Pattern::no_room, played.origins_of({one, other}),
                                           joined(cramped, ending))};
}

Fault no_room_soon(const Comparison& moves) {
  constexpr double notable = 0.04;
  constexpr double alarming = 0.3;
  const Outcome& played = moves.played;
  if (played.after().empty_cells() > 2) return std::nullopt;
  const double risk = sure_risk(played.after(), risk_horizon, moves.rule);
  if (risk < notable) return std::nullopt;
  const double added = risk - sure_risk(moves.better.after(), risk_horizon, moves.rule);
  if (added < notable) return std::nullopt;
  const auto [one, other] = beside_free_cells(played.after());
  const long percent = risk > 1 - 1e-9 ? 100 : std::min(std::lround(100 * risk), 99L);
  return Weighed{
      added >= alarming       ? moves.large()
      : added >= alarming / 2 ? 2
                              : faint,
      played.finding(Pattern::no_room, played.origins_of({one, other}),
                     say("{0} leaves your last free space next to {1}. Even the best play "
                         "then gets stuck within four moves {2}% of the time.",
                         played.word(), played.name_of_tiles(one, other), percent))};
}

Fault left_corner(const Comparison& moves) {
  const auto& [played, better, rule] = moves;
  const Board& board = moves.board();
  if (board[0] < moves.large() || !played.leaves_corner() || better.leaves_corner()) {
    return std::nullopt;
  }
  const bool has_gap = std::ranges::count(board.tiles().first(board.size().columns), 0) > 0;
  if (played.direction() == Direction::right && has_gap) {
    return Weighed{
        grave, played.finding(Pattern::open_row, {0},
                              say("Your {1} is not full, so {0} slides your {2} out of its corner.",
                                  played.word(), played.home().wall_name(), value_of(board[0])))};
  }
  return Weighed{grave, played.finding(Pattern::left_corner, {0},
                                       say("{0} pulls your {1} out of its corner.", played.word(),
                                           value_of(board[0])))};
}

Fault lifted_row(const Comparison& moves) {
  const auto& [played, better, rule] = moves;
  const auto cell = played.lifted();
  if (!cell || better.lifted()) return std::nullopt;
  return Weighed{
      grave - 1,
      played.finding(
          Pattern::lifted_row, {*cell},
          say("{0} pulls your {1} out of the {2}, and a new tile can land behind it.",
              played.word(), value_of(moves.board()[*cell]), played.home().wall_name()))};
}

/// The chance that the new tile leaves moves, but none that keeps the corner and the wall.
double chance_of_being_forced(const Board& after, SpawnRule rule) {
  double forced = 0;
  for_each_spawn(after, rule, [&](const Board& board, double chance) {
    // Towards the wall or the corner, nothing leaves either.
    if (slide(board, Direction::up) || slide(board, Direction::left) || is_over(board)) return;
    const auto is_safe = [&](Direction way) {
      return slide(board, way) && Outcome(Home(board.size(), 0), board, way).keeps_home();
    };
    if (!is_safe(Direction::right) && !is_safe(Direction::down)) forced += chance;
  });
  return forced;
}

Fault forced_away(const Comparison& moves) {
  constexpr double notable = 0.04;
  constexpr double likely = 0.2;
  const auto& [played, better, rule] = moves;
  const Board& after = played.after();
  if (after[0] < moves.large() || after[0] != after.top_tile() || !better.keeps_home()) {
    return std::nullopt;
  }
  const double added =
      chance_of_being_forced(after, rule) - chance_of_being_forced(better.after(), rule);
  if (added < notable) return std::nullopt;
  return Weighed{
      added >= likely ? grave - 2 : moves.large(),
      played.finding(
          Pattern::forced_away, played.origins_of({0}),
          say("After {0}, a new tile can leave you only moves that break up the {1} with {2}.",
              played.word(), played.home().wall_name(), played.name_of_tile(0)))};
}

Fault missed_corner(const Comparison& moves) {
  const auto& [played, better, rule] = moves;
  const Tile top = moves.board().top_tile();
  if (top < moves.large() || is_cornered(moves.board()) || is_cornered(played.after()) ||
      !is_cornered(better.after()) || std::ranges::count(moves.board().tiles(), top) > 1 ||
      better.after().top_tile() != top) {
    return std::nullopt;
  }
  const Cell cell = first_cell_with(moves.board(), top);
  if (neighbours_of(moves.board().size(), better.place_of(cell)).size() > 2) return std::nullopt;
  return Weighed{grave - 3,
                 played.finding(Pattern::missed_corner, {cell},
                                say("{1} brings your {2} into a corner; {0} leaves it outside.",
                                    played.word(), better.word(), value_of(top)))};
}

/// Whether the slide merges two tiles of this value, or leaves two ready to merge.
bool pairs_up(const Outcome& outcome, Tile tile) {
  const auto has = [&](const std::vector<CellPair>& pairs, const Board& board) {
    return std::ranges::any_of(pairs, [&](CellPair pair) { return board[pair[0]] == tile; });
  };
  return has(outcome.merges(), outcome.before()) ||
         has(ready_pairs(outcome.after()), outcome.after());
}

/// Small pairs matter only when room is short.
Pattern pattern_for_pair(const Comparison& moves, Tile tile, Pattern if_large) {
  const bool is_cramped = moves.played.after().empty_cells() <= 2;
  return tile + (is_cramped ? 1 : 2) >= moves.large() ? if_large : Pattern::crowded;
}

bool is_worth_telling(const Comparison& moves, Tile tile) {
  return tile + 2 >= moves.large() || moves.played.after().empty_cells() <= few_free_cells;
}

Fault missed_merge(const Comparison& moves) {
  const auto& [played, better, rule] = moves;
  for (const auto [one, other] : better.merges()) {
    const Tile tile = moves.board()[one];
    if (pairs_up(played, tile) || !is_worth_telling(moves, tile)) continue;
    return Weighed{
        tile + 1, played.finding(pattern_for_pair(moves, tile, Pattern::missed_merge), {one, other},
                                 say("{1} joins the two {2}s; after {0} they no longer line up.",
                                     played.word(), better.word(), value_of(tile)))};
  }
  return std::nullopt;
}

Fault missed_pairing(const Comparison& moves) {
  const auto& [played, better, rule] = moves;
  for (const auto [one, other] : ready_pairs(better.after())) {
    const Tile tile = better.after()[one];
    if (pairs_up(played, tile) || !is_worth_telling(moves, tile)) continue;
    return Weighed{
        tile,
        played.finding(pattern_for_pair(moves, tile, Pattern::split_pair),
                       better.origins_of({one, other}),
                       say("After {1}, two {2}s are lined up to merge; after {0} they are not.",
                           played.word(), better.word(), value_of(tile)))};
  }
  return std::nullopt;
}

/// The worst flaw after the played move that the better move does not match with one as bad.
std::optional<Flaw> worse(const Comparison& moves, std::vector<Flaw> (*flaws_on)(const Board&)) {
  const std::vector<Flaw> played = flaws_on(moves.played.after());
  const std::vector<Flaw> better = flaws_on(moves.better.after());
  const auto is_shared = [&](const Flaw& flaw) {
    return std::ranges::any_of(better, [&](const Flaw& other) {
      return other.tile == flaw.tile &&
             std::ranges::any_of(moves.played.origins_of({flaw.cells[0]}), [&](Cell cell) {
               return moves.better.place_of(cell) == other.cells[0];
             });
    });
  };
  if (!std::ranges::lexicographical_compare(better, played, {}, &Flaw::tile, &Flaw::tile))
    return std::nullopt;
  const auto flaw = std::ranges::find_if_not(played, is_shared);
  return flaw == played.end() ? std::nullopt : std::optional(*flaw);
}

Fault split_pair(const Comparison& moves) {
  const Outcome& played = moves.played;
  const auto flaw = worse(moves, split_pairs_on);
  if (!flaw) return std::nullopt;
  const auto [one, other, between] = flaw->cells;
  return Weighed{
      flaw->tile + 1,
      played.finding(Pattern::split_pair, played.origins_of({one, other, between}),
                     say("After {0}, {2} stands between two {1}s and keeps them apart.",
                         played.word(), value_of(flaw->tile), played.name_of_tile(between)))};
}

Fault buried_tile(const Comparison& moves) {
  const Outcome& played = moves.played;
  const auto flaw = worse(moves, buried_tiles_on);
  if (!flaw) return std::nullopt;
  const auto [small, one, other] = flaw->cells;
  return Weighed{flaw->tile,
                 played.finding(Pattern::buried_tile, played.origins_of({small, one, other}),
                                say("After {0}, {1} is trapped between {2}.", played.word(),
                                    played.name_of_tile(small), played.name_of_tiles(one, other)))};
}

Fault broken_order(const Comparison& moves) {
  const Outcome& played = moves.played;
  const auto flaw = worse(moves, broken_order_on);
  if (!flaw || moves.better.after()[0] != moves.better.after().top_tile()) return std::nullopt;
  const Cell outer = flaw->cells[0];
  const Cell inner = flaw->cells[1];
  const Message large = played.name_of_tile(outer);
  const Message small = played.name_of_tile(inner);
  return Weighed{
      flaw->tile,
      played.finding(Pattern::broken_order, played.origins_of({outer, inner}),
                     outer == inner + 1 ? say("After {0}, {2} stands between {1} and your corner.",
                                              played.word(), large, small)
                                        : say("After {0}, {1} shuts {2} in against the wall.",
                                              played.word(), large, small))};
}

Fault stray_tile(const Comparison& moves) {
  const Outcome& played = moves.played;
  const auto flaw = worse(moves, stray_tiles_on);
  if (!flaw) return std::nullopt;
  const Cell stray = flaw->cells[0];
  const Cell next = flaw->cells[1];
  return Weighed{
      flaw->tile - 1,
      played.finding(Pattern::stray_tile, played.origins_of({stray, next}),
                     say("After {0}, {1} is cut off from {2} and from every larger tile.",
                         played.word(), played.name_of_tile(stray), played.name_of_tile(next)))};
}

Fault gap_in_wall(const Comparison& moves) {
  const auto& [played, better, rule] = moves;
  const auto wall = [](const Board& board) { return board.tiles().first(board.size().columns); };
  const Board& after = played.after();
  if (after[0] < moves.large() || after[0] != after.top_tile() || better.leaves_corner() ||
      std::ranges::count(wall(after), 0) == 0 || std::ranges::count(wall(better.after()), 0) > 0) {
    return std::nullopt;
  }
  const auto last = static_cast<Cell>(first_cell_with(after, 0) - 1);
  return Weighed{
      2, played.finding(
             Pattern::open_row, played.origins_of({last}),
             say("{0} leaves a gap in your {2}, next to {3}; after {1} it is full.", played.word(),
                 better.word(), played.home().wall_name(), played.name_of_tile(last)))};
}

Fault fewer_free_cells(const Comparison& moves) {
  const auto& [played, better, rule] = moves;
  const int free = played.after().empty_cells();
  if (free > few_free_cells || better.after().empty_cells() <= free) return std::nullopt;
  const auto is_passed_over = [&](CellPair pair) {
    return played.place_of(pair[0]) != played.place_of(pair[1]);
  };
  const std::vector<CellPair> merges = better.merges();
  const auto [one, other] = *std::ranges::find_if(merges, is_passed_over);
  return Weighed{
      1,
      played.finding(Pattern::crowded, {one, other},
                     say("{1} joins the two {2}s and leaves {3} cells free; {0} leaves only {4}.",
                         played.word(), better.word(), value_of(moves.board()[one]),
                         better.after().empty_cells(), free))};
}

/// Of the tiles that touch after `outcome` and not after `other`, the two that `merit` ranks
/// highest, if it is above 0. The larger comes first, and their cells are those after `outcome`.
std::optional<CellPair> touching_only_after(const Outcome& outcome, const Outcome& other,
                                            auto merit) {
  const Board& after = outcome.after();
  const auto touch_anyway = [&](Cell large, Cell small) {
    for (const Cell one : outcome.origins_of({large})) {
      for (const Cell two : outcome.origins_of({small})) {
        const std::vector<Cell> around = neighbours_of(after.size(), other.place_of(one));
        if (std::ranges::count(around, other.place_of(two)) > 0 ||
            other.place_of(one) == other.place_of(two))
          return true;
      }
    }
    return false;
  };
  std::optional<CellPair> best;
  int most = 0;
  for (Cell large = 0; large < after.size().cells(); ++large) {
    for (const Cell small : neighbours_of(after.size(), large)) {
      if (after[small] == 0 || after[small] >= after[large]) continue;
      const int each = merit(after[large], after[small]);
      if (each <= most || touch_anyway(large, small)) continue;
      most = each;
      best = {large, small};
    }
  }
  return best;
}

Fault missed_link(const Comparison& moves) {
  const auto& [played, better, rule] = moves;
  const auto link = touching_only_after(better, played, [&](Tile large, Tile small) {
    return large <= small + 2 && large >= moves.large() ? 2 * small - (large - small) : 0;
  });
  if (!link) return std::nullopt;
  const auto [large, small] = *link;
  return Weighed{
      better.after()[small] - 2,
      played.finding(Pattern::stray_tile, better.origins_of({large, small}),
                     say("After {1}, {2} stands next to {3}; {0} leaves them apart.", played.word(),
                         better.word(), better.name_of_tile(small), better.name_of_tile(large)))};
}

Fault small_beside_large(const Comparison& moves) {
  const auto& [played, better, rule] = moves;
  const auto clash = touching_only_after(played, better, [&](Tile large, Tile small) {
    return large >= small + 3 && large + 1 >= moves.large() ? large - small : 0;
  });
  if (!clash) return std::nullopt;
  const auto [large, small] = *clash;
  return Weighed{
      faint,
      played.finding(Pattern::buried_tile, played.origins_of({large, small}),
                     say("After {0}, {1} takes up a cell next to {2}, and is too small to help it.",
                         played.word(), played.name_of_tile(small), played.name_of_tile(large)))};
}

}  // namespace

std::vector<Finding> faults_of(const Board& board, Direction played, Direction better,
                               SpawnRule rule) {
  const Home home = Home::of(board, played);
  const Comparison moves{{home, board, played}, {home, board, better}, rule};
  std::vector<Weighed> faults;
  for (const auto check :
       {no_room_now, left_corner, lifted_row, forced_away, missed_corner, missed_merge, split_pair,
        buried_tile, broken_order, no_room_soon, missed_pairing, stray_tile, missed_link,
        gap_in_wall, fewer_free_cells, small_beside_large}) {
    if (Fault fault = check(moves)) {
      const auto place =
          std::ranges::upper_bound(faults, fault->weight, std::greater{}, &Weighed::weight);
      faults.insert(place, std::move(*fault));
    }
  }
  std::vector<Finding> findings;
  for (Weighed& fault : faults) {
    if (std::ranges::count(findings, fault.finding.pattern, &Finding::pattern) == 0) {
      fault.finding.is_faint = fault.weight == faint;
      findings.push_back(std::move(fault.finding));
    }
  }
  return findings;
}

std::optional<Finding> fault_of(const Board& board, Direction played, Direction better,
                                SpawnRule rule) {
  std::vector<Finding> findings = faults_of(board, played, better, rule);
  return findings.empty() ? std::nullopt : std::optional(std::move(findings.front()));
}

}  // namespace twenty48
