#include "review/summary.hpp"

#include <algorithm>
#include <cmath>

namespace twenty48 {
namespace {

/// A loss this small is within the engine's own error, and costs nothing.
constexpr double doubtful_loss = 0.005;
/// What the worst move alone can take off, so that no length of game hides a fatal blunder.
constexpr double weight_of_worst = 0.03;
/// Once prospects have sunk below this share of their peak, little is left to blunder away.
constexpr double hopeless = 0.02;

}  // namespace

Summary summarise(std::span<const Verdict> verdicts) {
  Summary summary;
  double peak = 1;
  double worst = 0;
  double losses = 0;
  double stakes = 0;
  double luck_variance = 0;
  std::size_t choices = 0;
  for (const Verdict& verdict : verdicts) {
    ++summary.counts[static_cast<std::size_t>(verdict.grade)];
    summary.luck += verdict.luck;
    luck_variance += verdict.luck_variance;
    peak = std::max(peak, verdict.prospects);
    if (!verdict.is_choice()) continue;
    ++choices;
    losses += std::max(verdict.loss - doubtful_loss, 0.0);
    stakes += verdict.stake;
    worst = std::max(worst, std::min(verdict.loss, verdict.points_lost / (hopeless * peak)));
  }
  summary.luck = luck_variance > 0 ? summary.luck / std::sqrt(luck_variance) : 0;
  if (choices > 0) {
    const double kept = 1 - (losses / std::max(stakes, doubtful_loss));
    summary.accuracy = 100 * kept * kept * (1 - (weight_of_worst * std::pow(worst, 3)));
  }
  return summary;
}

}  // namespace twenty48
