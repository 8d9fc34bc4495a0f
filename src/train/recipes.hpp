#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "train/curriculum.hpp"

namespace twenty48 {

/// A stretch of training with one set of settings.
struct Phase {
  /// It ends at this total, the moves of earlier phases included.
  double million_moves = 100;
  double rate = 1;
  Emphasis emphasis = Emphasis::whole_game;
  /// Whether it starts by dropping the weights that do not fit the file.
  bool prunes = false;
};

/// How to train one network from nothing.
struct Recipe {
  /// How the network's file in `nets/` starts.
  std::string name;
  Shape shape;
  std::uint64_t kilobytes = 0;
  std::vector<Phase> phases;
  /// The points that every board is worth at first, in a points network.
  double optimism = 0;
};

/// One for each shipped network.
std::span<const Recipe> recipes();

}  // namespace twenty48
