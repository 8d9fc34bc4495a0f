#pragma once

#include <array>
#include <optional>
#include <span>

#include "review/grading.hpp"

namespace twenty48 {

struct Summary {
  /// From 0 to 100; nothing if no move was graded.
  std::optional<double> accuracy;
  /// How many moves have each grade, in the order of `Grade`.
  std::array<std::size_t, 7> counts{};
  /// The expected points that the player's choices gave up, and that the new tiles added.
  double points_lost = 0;
  double luck = 0;
};

Summary summarise(std::span<const Verdict> verdicts);

}  // namespace twenty48
