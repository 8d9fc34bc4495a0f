#include "engine/exact.hpp"

#include <algorithm>

#include "rules/bytes.hpp"
#include "rules/slide.hpp"

namespace twenty48 {

double ExactValues::value(const Board& after, SpawnRule rule) {
  // Real games stay far below this; only a long run of set-up positions gets here.
  constexpr std::size_t most_known = 500'000;
  if (known_.size() > most_known) known_.clear();
  return search(after, rule);
}

double ExactValues::search(const Board& after, SpawnRule rule) {
  const std::uint64_t key = (read_little_endian(after.tiles()) * 2) + static_cast<unsigned>(rule);
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  double sum = 0;
  for_each_spawn(after, rule, [&](const Board& board, double chance) {
    double best = 0;
    for (const Direction direction : directions) {
      if (const auto next = slide(board, direction)) {
        best = std::max(best, static_cast<double>(next->gained) + search(next->board, rule));
      }
    }
    sum += chance * best;
  });
  return known_[key] = sum;
}

}  // namespace twenty48
