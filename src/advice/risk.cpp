#include "advice/risk.hpp"

#include <algorithm>
#include <optional>

#include "rules/slide.hpp"

namespace twenty48 {

double sure_risk(const Board& after, int moves, SpawnRule rule) {
  if (after.empty_cells() > moves) return 0;  // A move fills one cell at most.
  double risk = 0;
  for_each_spawn(after, rule, [&](const Board& board, double chance) {
    double safest = 1;
    for (const Direction direction : directions) {
      const auto next = safest > 0 ? slide(board, direction) : std::nullopt;
      if (next) safest = std::min(safest, sure_risk(next->board, moves - 1, rule));
    }
    risk += chance * safest;
  });
  return risk;
}

}  // namespace twenty48
