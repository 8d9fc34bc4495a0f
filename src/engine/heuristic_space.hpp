#pragma once

#include <algorithm>
#include <span>

#include "rules/board.hpp"
#include "rules/random.hpp"

namespace twenty48 {

/// A rough figure for the points to come on a board of any size. It rewards free cells, lines that
/// rise or fall steadily, and like tiles side by side.
double estimate_points(const Board& after);

/// Plain boards valued by `estimate_points`, for `Expectimax`.
struct HeuristicSpace {
  using Position = Board;
  using Value = double;
  /// Where more cells are empty, an even sample stands for them: the exact place matters little.
  static constexpr std::size_t most_spawns = 6;

  static void spawn_places(const Board& after, auto visit) {
    const int empty = after.empty_cells();
    const int samples = std::min(empty, static_cast<int>(most_spawns));
    for (int cell = 0, seen = 0, taken = 0; taken < samples; ++cell) {
      if (after[cell] != 0 || seen++ != ((2 * taken) + 1) * empty / (2 * samples)) continue;
      Board with_two = after;
      Board with_four = after;
      with_two[cell] = 1;
      with_four[cell] = 2;
      visit(with_two, with_four);
      ++taken;
    }
  }

  static std::size_t slides(const Board& board, Board* afters, double* gains);

  static void evaluate(std::span<const Board> afters, double* values) {
    std::ranges::transform(afters, values, estimate_points);
  }

  static double believed(const Board& /*after*/, double found) { return found; }

  static std::uint64_t key(const Board& after) { return mix(hash_bytes(after.tiles())) | 1U; }
};

}  // namespace twenty48
