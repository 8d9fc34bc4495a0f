#include "session/splits.hpp"

#include <algorithm>

namespace twenty48 {

std::vector<std::uint64_t> best_splits(std::span<const Header> games, Size size, SpawnRule rule) {
  std::vector<std::uint64_t> best;
  for (const Header& game : games) {
    if (!game.counts() || game.size() != size || game.rule != rule) continue;
    best.resize(std::max(best.size(), game.splits.size()));
    for (std::size_t index = 0; index < game.splits.size(); ++index) {
      const std::uint64_t time = game.splits[index];
      if (time > 0 && (best[index] == 0 || time < best[index])) best[index] = time;
    }
  }
  return best;
}

}  // namespace twenty48
