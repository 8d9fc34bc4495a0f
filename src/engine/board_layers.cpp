#include "engine/board_layers.hpp"

#include <algorithm>
#include <array>

namespace twenty48 {
namespace {

/// How often good play makes a slide, up to a common factor. The network misjudges slides by about
/// as much as the chance can vary, so those not far below its favourite get a share.
float share_of(float value, float best) {
  constexpr float doubt = 1.5F;
  constexpr float least_margin = 1e-6F;
  const float margin = (doubt * best * (1 - best)) + least_margin;
  const float nearness = std::max(1 - ((best - value) / margin), 0.0F);
  return nearness * nearness;
}

}  // namespace

BoardLayer::Index& BoardLayer::slot_of(Packed board) {
  for (std::size_t slot = mix(board);; ++slot) {
    Index& entry = slots_[slot & (slots_.size() - 1)];
    if (entry == 0 || boards_[entry - 1] == board) return entry;
  }
}

BoardLayer::Index BoardLayer::add(Packed board) {
  if (2 * boards_.size() >= slots_.size()) {
    constexpr std::size_t fewest_slots = 1024;
    slots_.assign(std::max(2 * slots_.size(), fewest_slots), 0);
    for (Index index = 0; index < boards_.size(); ++index) slot_of(boards_[index]) = index + 1;
  }
  Index& entry = slot_of(board);
  if (entry == 0) {
    boards_.push_back(board);
    entry = static_cast<Index>(boards_.size());
  }
  return entry - 1;
}

/// The network does not know the tile above its largest, so a board that has made it counts as won.
void BoardLayer::value_new_boards(const NetworkSpace& space) {
  const auto boards = std::span(boards_).subspan(nodes_.size());
  std::vector<float> values(boards.size());
  space.evaluate(boards, values.data());
  for (std::size_t index = 0; index < boards.size(); ++index) {
    const bool is_won = cells_holding(boards[index], space.largest_tile + 1) != 0;
    nodes_.push_back({.predicted = is_won ? 1 : values[index]});
  }
}

void BoardLayer::list_steps(std::span<const Index> boards, const NetworkSpace& space,
                            BoardLayer& after_two, BoardLayer& after_four) {
  // The network is faster on many boards at once, so all slides are found before any is weighed.
  std::vector<Index> unlisted;
  std::vector<Replies> found;
  const auto add_replies = [&](Packed board, BoardLayer& next) {
    std::array<Packed, 4> afters{};
    std::array<float, 4> gains{};
    Replies& replies = found.emplace_back();
    replies.count = space.rules.legal_slides(board, afters.data(), gains.data());
    for (std::size_t way = 0; way < replies.count; ++way)
      replies.boards[way] = next.add(afters[way]);
  };
  for (const Index board : boards) {
    if (nodes_[board].has_steps()) continue;
    unlisted.push_back(board);
    space.spawn_places(boards_[board], [&](Packed with_two, Packed with_four) {
      ++nodes_[board].empty_cells;
      add_replies(with_two, after_two);
      add_replies(with_four, after_four);
    });
  }
  after_two.value_new_boards(space);
  after_four.value_new_boards(space);
  auto replies = found.begin();
  for (const Index board : unlisted) {
    Node& node = nodes_[board];
    node.first_step = static_cast<Index>(steps_.size());
    for (int cell = 0; cell < node.empty_cells; ++cell) {
      add_steps(*replies++, after_two.nodes_, false);
      add_steps(*replies++, after_four.nodes_, true);
    }
    node.step_count = static_cast<std::uint16_t>(steps_.size() - node.first_step);
  }
}

void BoardLayer::add_steps(const Replies& replies, std::span<const Node> next, bool is_four) {
  if (replies.count == 0) return;
  const auto boards = std::span(replies.boards).first(replies.count);
  float best = 0;
  for (const Index board : boards) best = std::max(best, next[board].predicted);
  std::array<float, 4> shares{};
  float total = 0;
  for (std::size_t way = 0; way < boards.size(); ++way) {
    shares[way] = share_of(next[boards[way]].predicted, best);
    total += shares[way];
  }
  for (std::size_t way = 0; way < boards.size(); ++way) {
    if (shares[way] > 0) steps_.push_back({boards[way], is_four, false, shares[way] / total});
  }
  steps_.back().is_last = true;
}

void BoardLayers::start_at(Score sum, std::size_t count) {
  // A board takes about 60 bytes. Starting afresh costs time, and changes no value.
  constexpr std::size_t most_boards = 700'000;
  for (; first_sum_ < sum && !layers_.empty(); first_sum_ += 2) layers_.pop_front();
  std::size_t boards = 0;
  for (BoardLayer& layer : layers_) boards += layer.nodes().size();
  if (sum < first_sum_ || boards > most_boards) layers_.clear();
  first_sum_ = sum;
  layers_.resize(std::max(layers_.size(), count));
}

}  // namespace twenty48
