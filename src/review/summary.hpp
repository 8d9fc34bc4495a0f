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
  /// How much kinder than usual the new tiles were, in standard deviations.
  double luck = 0;

  [[nodiscard]] std::string_view luck_in_words() const {
    return luck > 1 ? "lucky" : luck < -1 ? "unlucky" : "average";
  }
};

Summary summarise(std::span<const Verdict> verdicts);

}  // namespace twenty48
