#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "engine/network_space.hpp"

namespace twenty48 {

/// The boards after a slide that have one sum of tiles, as far as searches have met them.
class BoardLayer {
 public:
  using Index = std::uint32_t;

  /// A new tile, and a slide that good play may reply with. A slide that the network rates far
  /// below the best has no step, which saves time and hardly changes a value.
  struct Step {
    /// The board that it leads to: in the next layer after a 2, and in the one beyond after a 4.
    Index to : 30;
    bool is_four : 1;
    /// Whether it is the last of the steps that reply to the same new tile.
    bool is_last : 1;
    /// How often good play gives this reply.
    float share;
  };

  struct Node {
    /// The network's value.
    float predicted = 0;
    /// How likely good play is to reach the board in the present search; 0 if it is not reached.
    float reach = 0;
    /// Its chance of surviving by the present search, if it is reached.
    float value = 0;
    Index first_step = 0;
    std::uint16_t step_count = 0;
    /// Counted when the steps are listed. A board after a slide has at least one.
    std::uint16_t empty_cells = 0;

    [[nodiscard]] bool has_steps() const { return empty_cells != 0; }
  };

  [[nodiscard]] std::span<Node> nodes() { return nodes_; }
  [[nodiscard]] std::span<const Step> steps_of(const Node& node) const {
    return std::span(steps_).subspan(node.first_step, node.step_count);
  }

  /// The index of `board`, which joins the layer if it is new. `value_new_boards` makes its node.
  Index add(Packed board);
  void value_new_boards(const NetworkSpace& space);

  /// Lists the steps of those `boards` that have none yet, and adds the boards that they lead to.
  void list_steps(std::span<const Index> boards, const NetworkSpace& space, BoardLayer& after_two,
                  BoardLayer& after_four);

 private:
  /// The legal replies to one new tile.
  struct Replies {
    std::array<Index, 4> boards;
    std::size_t count;
  };

  Index& slot_of(Packed board);
  void add_steps(const Replies& replies, std::span<const Node> next, bool is_four);

  std::vector<Packed> boards_;
  std::vector<Node> nodes_;
  std::vector<Step> steps_;
  /// A hash table of the boards' indices, each plus one.
  std::vector<Index> slots_;
};

/// Each move adds 2 or 4 to the sum of the tiles, so the boards to come fall into layers. A search
/// meets mostly the boards that the one for the move before met, so the layers are kept.
class BoardLayers {
 public:
  /// Drops the layers below `sum`, and keeps at least `count`. It starts afresh if the sum has
  /// fallen, or if the layers hold too many boards.
  void start_at(Score sum, std::size_t count);

  BoardLayer& operator[](std::size_t layer) { return layers_[layer]; }

 private:
  std::deque<BoardLayer> layers_;
  Score first_sum_ = 0;
};

}  // namespace twenty48
