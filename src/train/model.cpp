#include "train/model.hpp"

#include "engine/features.hpp"
#include "rules/random.hpp"

namespace twenty48 {

bool Model::start_at(double points) {
  constexpr double most_steps = 4096;  // Half of what a word can hold.
  const auto blocks_read = static_cast<double>(Features(shape).count());
  const double wanted = points / blocks_read / shape.step();
  const double steps = std::min(wanted, most_steps);
  std::ranges::fill(words.span().subspan(shape.weights()),
                    static_cast<std::int32_t>(steps / unit / ages) * ages);
  return wanted <= most_steps;
}

void Model::scatter_lanes() {
  constexpr int most_steps = 7;
  constexpr auto one_step = static_cast<std::int32_t>(1 / unit);
  constexpr std::uint32_t lines = 2 * packed_side;
  for (std::uint32_t word = 0; word < lines * late::fillings * late::lanes; ++word) {
    const std::uint32_t vector = word / late::lanes;
    const std::uint64_t line = vector / late::fillings;
    for (std::uint32_t cell = 0, digits = vector; cell < packed_side;
         ++cell, digits /= late::radix) {
      const std::uint64_t digit =
          (((line * packed_side) + cell) * late::radix) + (digits % late::radix);
      const int steps = scale_below(random_at(digit, word % late::lanes), (2 * most_steps) + 1);
      words[word] += (steps - most_steps) * one_step;
    }
  }
}

}  // namespace twenty48
