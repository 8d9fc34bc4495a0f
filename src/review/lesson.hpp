#pragma once

#include <optional>
#include <span>

#include "review/review.hpp"

namespace twenty48 {

/// How much of a game the largest tile spent in a corner, once it was large.
struct CornerUse {
  std::size_t boards = 0;
  std::size_t cornered = 0;

  void count(const Board& board);
};

/// The habit that did most harm; nothing if the game shows none.
std::optional<Lesson> lesson_from(std::span<const KeyMoment> moments, std::span<const Slip> slips,
                                  CornerUse corner_use);

}  // namespace twenty48
