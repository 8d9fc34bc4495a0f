#include "engine/beam.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

namespace twenty48 {
namespace {

/// A reach of 0 marks a board that is not listed as reached, so a listed one must stay above it.
constexpr float least_reach = 1e-30F;

/// The network errs least just after a chain of merges has cleared the board. That happens near
/// each multiple of 64 in the sum of the tiles, so the beam ends a little past one.
std::size_t layers_for(Packed after) {
  constexpr Score fewest = 16;
  constexpr Score cycle = 64;
  constexpr Score past = 20;
  const Score sum = sum_of_tiles(after) + (2 * fewest);
  return static_cast<std::size_t>(fewest + (((cycle + past - (sum % cycle)) % cycle) / 2));
}

/// The chances that a new tile is a 2 and a 4.
std::array<float, 2> tile_chances(SpawnRule rule) {
  return {static_cast<float>(chance_of(1, rule)), static_cast<float>(chance_of(2, rule))};
}

}  // namespace

std::optional<std::vector<float>> Beam::values(const NetworkSpace& space,
                                               std::span<const Packed> afters, std::size_t width,
                                               SpawnRule rule, const StopCheck& stop) {
  forget_findings();
  const std::size_t count = layers_for(afters.front());
  layers_.start_at(sum_of_tiles(afters.front()), count + 2);
  findings_.resize(count + 2);
  std::vector<Index> roots(afters.size());
  std::ranges::transform(afters, roots.begin(), [&](Packed one) { return layers_[0].add(one); });
  layers_[0].value_new_boards(space);
  for (const Index root : roots) {
    if (std::exchange(layers_[0].nodes()[root].reach, 1) == 0) findings_[0].reached.push_back(root);
  }
  for (std::size_t layer = 0; layer < count; ++layer) {
    if (stop && stop()) return std::nullopt;
    open(layer, space, width);
    spread_reach(layer, rule);
  }
  for (std::size_t layer = count + 2; layer-- > 0;) solve(layer, rule);
  std::vector<float> found(roots.size());
  std::ranges::transform(roots, found.begin(),
                         [&](Index root) { return layers_[0].nodes()[root].value; });
  return found;
}

void Beam::forget_findings() {
  for (std::size_t layer = 0; layer < findings_.size(); ++layer) {
    const auto nodes = layers_[layer].nodes();
    for (const Index board : findings_[layer].reached) nodes[board].reach = 0;
  }
  findings_.clear();
}

/// Lists what can follow the likeliest boards of a layer. Boards that tie for the last place are
/// all opened.
void Beam::open(std::size_t layer, const NetworkSpace& space, std::size_t width) {
  const auto nodes = layers_[layer].nodes();
  auto& [reached, opened] = findings_[layer];
  // A board that is won needs no search.
  std::ranges::copy_if(reached, std::back_inserter(opened),
                       [&](Index board) { return nodes[board].predicted < 1; });
  if (opened.size() > width) {
    std::vector<float> reaches(opened.size());
    std::ranges::transform(opened, reaches.begin(), [&](Index one) { return nodes[one].reach; });
    const auto last = reaches.begin() + static_cast<std::ptrdiff_t>(width - 1);
    std::ranges::nth_element(reaches, last, std::greater{});
    std::erase_if(opened, [&](Index board) { return nodes[board].reach < *last; });
  }
  layers_[layer].list_steps(opened, space, layers_[layer + 1], layers_[layer + 2]);
}

void Beam::spread_reach(std::size_t layer, SpawnRule rule) {
  BoardLayer& here = layers_[layer];
  const std::array next{layers_[layer + 1].nodes(), layers_[layer + 2].nodes()};
  const std::array chances = tile_chances(rule);
  // Each board is written to its list's end, which moves on only if the board is new there. That
  // spares a branch which the processor could not predict.
  std::array<std::vector<Index>::iterator, 2> ends;
  for (std::size_t is_four = 0; is_four < 2; ++is_four) {
    std::vector<Index>& reached = findings_[layer + 1 + is_four].reached;
    const auto count = std::ssize(reached);
    reached.resize(next[is_four].size() + 1);
    ends[is_four] = reached.begin() + count;
  }
  for (const Index board : findings_[layer].opened) {
    const BoardLayer::Node& node = here.nodes()[board];
    const float reach = node.reach / static_cast<float>(node.empty_cells);
    for (const BoardLayer::Step step : here.steps_of(node)) {
      float& total = next[step.is_four][step.to].reach;
      *ends[step.is_four] = step.to;
      ends[step.is_four] += total == 0 ? 1 : 0;
      total += std::max(reach * chances[step.is_four] * step.share, least_reach);
    }
  }
  for (std::size_t is_four = 0; is_four < 2; ++is_four) {
    std::vector<Index>& reached = findings_[layer + 1 + is_four].reached;
    reached.erase(ends[is_four], reached.end());
  }
}

/// The network predicts its own weaker play, so searched boards mostly score higher than it says.
/// The unopened boards' odds get the same factor, or the search would favour whatever it has
/// opened.
void Beam::solve(std::size_t layer, SpawnRule rule) {
  const auto nodes = layers_[layer].nodes();
  const auto& [reached, opened] = findings_[layer];
  std::vector<float> found(opened.size());
  // Mantel and Haenszel's common odds ratio. It starts at 1, which holds where few boards are open.
  constexpr float prior = 0.01F;
  float gained = prior;
  float lost = prior;
  for (std::size_t index = 0; index < opened.size(); ++index) {
    const BoardLayer::Node& node = nodes[opened[index]];
    found[index] = value_of_steps(layer, node, rule);
    gained += found[index] * (1 - node.predicted);
    lost += node.predicted * (1 - found[index]);
  }
  for (const Index board : reached) {
    const float predicted = nodes[board].predicted;
    nodes[board].value = predicted * gained / ((predicted * gained) + ((1 - predicted) * lost));
  }
  for (std::size_t index = 0; index < opened.size(); ++index)
    nodes[opened[index]].value = found[index];
}

float Beam::value_of_steps(std::size_t layer, const BoardLayer::Node& node, SpawnRule rule) {
  const std::array next{layers_[layer + 1].nodes(), layers_[layer + 2].nodes()};
  const std::array chances = tile_chances(rule);
  float sum = 0;
  float best = 0;
  for (const BoardLayer::Step step : layers_[layer].steps_of(node)) {
    best = std::max(best, next[step.is_four][step.to].value);
    // A tile's last reply adds the best one to the sum. A product spares an unpredictable branch.
    const float counted = best * static_cast<float>(step.is_last);
    sum += counted * chances[step.is_four];
    best -= counted;
  }
  return std::min(sum / static_cast<float>(node.empty_cells), 1.0F);
}

}  // namespace twenty48
