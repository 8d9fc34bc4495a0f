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
    const auto batch = boards.first(std::min(boards.size(), batch_size));
    evaluate_batch(general_, batch, values);
    if (formations_) raise_by_formations(batch, values);
    boards = boards.subspan(batch.size());
    values += batch.size();
  }
}

/// Each network says what its own style of play would score, so the higher value is the one to go
/// by.
void Evaluator::raise_by_formations(std::span<const Packed> boards, float* values) const {
  std::array<Packed, batch_size> covered;
  std::array<std::size_t, batch_size> places;
  std::size_t count = 0;
  for (std::size_t place = 0; place < boards.size(); ++place) {
    if (!formations_serve(boards[place])) continue;
    covered[count] = boards[place];
    places[count++] = place;
  }
  if (count == 0 || !formations_) return;
  std::array<float, batch_size> others;
  evaluate_batch(*formations_, std::span(covered).first(count), others.data());
  for (std::size_t index = 0; index < count; ++index) {
    values[places[index]] = std::max(values[places[index]], others[index]);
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
