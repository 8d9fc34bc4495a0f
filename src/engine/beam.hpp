#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/board_layers.hpp"
#include "engine/expectimax.hpp"

namespace twenty48 {

/// Values 4x4 boards by the chance of surviving, dozens of moves ahead.
///
/// On a tight board many lines meet again, and a few hundred boards a layer hold most of the
/// chance. A forward pass opens the boards of each layer that good play is most likely to reach: it
/// lists their new tiles and good replies. A backward pass then gives each of those the mean, over
/// the new tiles, of the best reply's value. The network stands in for all the other boards.
class Beam {
 public:
  /// Values the `afters`, which are slides of one board, and opens about `width` boards a layer.
  /// `space` has a survival network, and is the same in every call. Nothing if it was stopped.
  std::optional<std::vector<float>> values(const NetworkSpace& space,
                                           std::span<const Packed> afters, std::size_t width,
                                           SpawnRule rule, const StopCheck& stop);

 private:
  using Index = BoardLayer::Index;

  /// What one search finds out about one layer.
  struct Findings {
    /// In the order in which they were reached, so that no value depends on earlier searches.
    std::vector<Index> reached;
    std::vector<Index> opened;
  };

  void open(std::size_t layer, const NetworkSpace& space, std::size_t width);
  void spread_reach(std::size_t layer, SpawnRule rule);
  void solve(std::size_t layer, SpawnRule rule);
  /// The value of an open board, once the layers after its own are solved.
  float value_of_steps(std::size_t layer, const BoardLayer::Node& node, SpawnRule rule);
  void forget_findings();

  BoardLayers layers_;
  std::vector<Findings> findings_;
};

}  // namespace twenty48
