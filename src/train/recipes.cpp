#include "train/recipes.hpp"

namespace twenty48 {

std::span<const Recipe> recipes() {
  constexpr Emphasis formations = Emphasis::formations;
  const auto shape = [](int rows, int columns) {
    return shape_for({rows, columns}).value_or(Shape{});
  };
  const auto pruned = [](double million_moves, double rate) {
    return Phase{.million_moves = million_moves, .rate = rate, .prunes = true};
  };
  static const std::vector<Recipe> all{
      {"4x4",
       shape(4, 4),
       7990,
       {{1800},
        {2416, 0.35},
        {3600, 0.35, formations},
        {4500, 0.15},
        {5100, 0.05},
        {5350, 0.15, formations},
        {5600, 0.05}}},
      {"late-4x4", late_shape(), 2000, {{1200, 0.35}, {1500, 0.1}, {1650, 0.03}}},
      {"coach-4x4", shape(4, 4), 280, {{200}, pruned(300, 0.3)}},
      {"3x4", shape(3, 4), 1900, {{900}, pruned(1300, 1), {1500, 0.2}, {1600, 0.05}}, 40000},
      {"3x3", shape(3, 3), 1700, {{900}, pruned(1200, 0.5), {1350, 0.1}}},
      {"2x4", shape(2, 4), 400, {{200}, pruned(300, 1), {350, 0.2}}},
  };
  return all;
}

}  // namespace twenty48
