#include "engine/network.hpp"

#include <algorithm>
#include <array>

namespace twenty48 {

void Evaluator::evaluate(std::span<const Packed> boards, float* values) const {
  constexpr std::size_t batch_size = 32;
  const std::size_t groups = features_.count() / Features::group_size;
  alignas(64) std::array<std::uint32_t, batch_size * Features::most> indices;
  while (!boards.empty()) {
    const std::size_t batch = std::min(boards.size(), batch_size);
    features_.find(boards.first(batch), indices.data());
    const std::uint32_t* index = indices.data();
    for (std::size_t board = 0; board < batch; ++board) {
      std::int32_t sum = 0;
      for (std::size_t group = 0; group < groups; ++group) {
        for (std::size_t lane = 0; lane < Features::group_size; ++lane) sum += weights_[*index++];
      }
      // The sum can dip below zero on a lost board. A trace of it still ranks such boards.
      const auto steps = static_cast<float>(sum);
      *values++ = (sum > 0 ? steps : 1 / (2 - steps)) * unit_ * stakes_.of(boards[board]);
    }
    boards = boards.subspan(batch);
  }
}

}  // namespace twenty48
