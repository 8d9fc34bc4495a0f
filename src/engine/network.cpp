#include "engine/network.hpp"

#include <algorithm>
#include <array>

namespace twenty48 {
namespace {

constexpr std::size_t batch_size = 32;

}  // namespace

Evaluator::Evaluator(const Network& network, Size size, Instructions instructions)
    : general_{Features(network.shape.on(size), instructions), network.weights.span().data()},
      stakes_(network.shape),
      unit_(network.shape.unit()) {
  if (const Network* late = network.formations.get()) {
    formations_ = Part{Features(late->shape, instructions), late->weights.span().data()};
  }
}

void Evaluator::evaluate(std::span<const Packed> boards, float* values) const {
  while (!boards.empty()) {
    std::size_t batch = std::min(boards.size(), batch_size);
    const Part* part = &general_;
    if (formations_) {
      const bool is_late = formations::covers(boards.front());
      const auto differs = [&](Packed board) { return formations::covers(board) != is_late; };
      batch = std::ranges::find_if(boards.first(batch), differs) - boards.begin();
      if (is_late) part = &*formations_;
    }
    evaluate_batch(*part, boards.first(batch), values);
    boards = boards.subspan(batch);
    values += batch;
  }
}

void Evaluator::evaluate_batch(const Part& part, std::span<const Packed> boards,
                               float* values) const {
  alignas(64) std::array<std::uint32_t, batch_size * Features::most> indices;
  part.features.find(boards, indices.data());
  const std::size_t count = part.features.count();
  const std::int16_t* const weights = part.weights;
  // The loads have a loop to themselves: the shorter it is, the more of them are under way at once.
  std::array<std::int32_t, batch_size> sums;
  const std::uint32_t* index = indices.data();
  for (std::size_t board = 0; board < boards.size(); ++board) {
    std::int32_t sum = 0;
    for (std::size_t first = 0; first < count; first += Features::group_size) {
#pragma unroll
      for (std::size_t lane = 0; lane < Features::group_size; ++lane) sum += weights[index[lane]];
      index += Features::group_size;
    }
    sums[board] = sum;
  }
  for (std::size_t board = 0; board < boards.size(); ++board) {
    // The sum can dip below zero on a lost board. A trace of it still ranks such boards.
    const auto steps = static_cast<float>(sums[board]);
    values[board] = (steps > 0 ? steps : 1 / (2 - steps)) * unit_ * stakes_.of(boards[board]);
  }
}

}  // namespace twenty48
