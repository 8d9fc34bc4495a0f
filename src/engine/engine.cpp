#include "engine/engine.hpp"

#include <algorithm>
#include <utility>

#include "engine/downgrade.hpp"
#include "rules/message.hpp"

namespace twenty48 {
namespace {

/// Tiles of 64 and more stay for many moves, so the cells that they leave are the room to play in.
/// Each cell of room beyond eight takes a level off the search.
int focused_depth(const Board& board, int deepest) {
  constexpr Tile smallest_lasting = 6;
  constexpr int tightest_room = 8;
  const auto room = static_cast<int>(
      std::ranges::count_if(board.tiles(), [](Tile tile) { return tile < smallest_lasting; }));
  const int spare = std::max(room - tightest_room, 0);
  const int least = std::min(deepest, board.empty_cells() <= 2 ? 3 : 2);
  return std::max(deepest - spare, least);
}

/// Whether the best move leads by more than a deeper search is likely to change.
bool is_settled(const Analysis& analysis) {
  const double contender = analysis.best_value() * (analysis.depth == 1 ? 0.8 : 0.96);
  return std::ranges::count_if(directions, [&](Direction direction) {
           return analysis.moves[direction] && analysis.value(direction) >= contender;
         }) <= 1;
}

/// A formation that the networks never learnt to merge looks half lost to them even with nothing
/// else on the board, and they then blame every move that keeps it. So this compares the large
/// tiles, alone, with the same tiles in the snake that the networks know best.
bool is_known_formation(const NetworkSpace& space, Packed board) {
  const Packed cells = formations::large_cells(board);
  constexpr std::array<unsigned, 8> snake{0, 1, 2, 3, 7, 6, 5, 4};
  if (count_cells(cells) < packed_side) return true;
  if (std::cmp_greater(count_cells(cells), snake.size())) return false;
  std::array<Packed, 2> boards{board & (cells * 0xf), 0};
  Board sorted = unpack(boards[0], Size{});
  std::ranges::sort(sorted.tiles(), std::greater{});
  for (int place = 0; place < std::ssize(snake); ++place) {
    boards[1] |= Packed{sorted[place]} << (4 * snake[place]);
  }
  std::array<float, 2> values{};
  space.evaluate(boards, values.data());
  constexpr float least_share = 0.8F;
  return values[0] >= least_share * values[1];
}

/// Why the networks' training says little about this board, or null.
const char* unknown_ground(const NetworkSpace& space, const Board& board) {
  // Training plays on through one downgrade, so the tile above the largest is known ground too.
  if (board.top_tile() > space.largest_tile + 1) {
    return say("these tiles are larger than any in the engine's training").pattern;
  }
  constexpr Tile first_late_tile = 13;
  if (board.size() != Size{4, 4} || board.top_tile() < first_late_tile) return nullptr;
  const Packed packed = pack(downgrade(board, space.largest_tile));
  if (formations_serve(packed) && !space.evaluator.has_formations()) {
    return say("the network for large tiles is not loaded").pattern;
  }
  return is_known_formation(space, packed)
             ? nullptr
             : say("the engine knows this formation of large tiles too little").pattern;
}

}  // namespace

Engine::Engine(Size size, const Network* network) {
  if (network != nullptr) {
    valuer_.emplace<NetworkSearch>(NetworkSpace(*network, size));
  } else if (size.cells() > ExactValues::most_cells) {
    valuer_.emplace<HeuristicSearch>(HeuristicSpace{});
  }
}

const NetworkSpace* Engine::network_space() const {
  const auto* search = std::get_if<NetworkSearch>(&valuer_);
  return search != nullptr ? &search->space() : nullptr;
}

bool Engine::can_grade(const Board& board) const {
  if (const NetworkSpace* space = network_space()) return unknown_ground(*space, board) == nullptr;
  return std::holds_alternative<ExactValues>(valuer_);
}

bool Engine::needs_formations(const Board& board) const {
  const NetworkSpace* space = network_space();
  return space != nullptr && board.size() == Size{4, 4} && !space->evaluator.has_formations() &&
         board.tile_sum() + (4 * Score{Effort::deepest}) >= first_served_sum;
}

const char* Engine::caveat(const Board& board, SpawnRule rule) const {
  if (std::holds_alternative<ExactValues>(valuer_)) return nullptr;
  if (network_space() == nullptr) return say("the engine was not trained on this size").pattern;
  if (const char* why = unknown_ground(*network_space(), board)) return why;
  if (rule == SpawnRule::even) return say("the engine was trained on the Standard rule").pattern;
  return nullptr;
}

Analysis Engine::analyse(const Board& board, SpawnRule rule, const Effort& effort) {
  Analysis answer{.depth = effort.depth,
                  .method = static_cast<Method>(valuer_.index()),
                  .caveat = caveat(board, rule)};
  for (const Direction direction : directions) {
    if (const auto slid = slide(board, direction)) answer.moves[direction] = MoveValue{*slid};
  }
  const bool deepens = (effort.stop || effort.focused) && answer.method != Method::exact;
  const int deepest = deepens && effort.focused ? focused_depth(board, effort.depth) : effort.depth;
  for (int depth = deepens ? 1 : deepest; depth <= deepest; ++depth) {
    Analysis deeper = answer;
    deeper.depth = depth;
    deeper.best.reset();
    double best_value = 0;
    for (const Direction direction : directions) {
      auto& move = deeper.moves[direction];
      if (!move) continue;
      const auto points = points_after(board, direction, move->slide, rule, depth, effort);
      if (!points) return answer;
      move->value = static_cast<double>(move->slide.gained) + *points;
      if (deeper.best && move->value <= best_value) continue;
      deeper.best = direction;
      best_value = move->value;
    }
    answer = deeper;
    if (!answer.best || (effort.focused && is_settled(answer))) break;
  }
  return answer;
}

std::optional<double> Engine::points_after(const Board& board, Direction direction,
                                           const Slide& slid, SpawnRule rule, int depth,
                                           const Effort& effort) {
  const auto search = [&](auto& searcher, const auto& after) {
    const double points = searcher.value(after, depth - 1, rule, effort.stop, effort.focused);
    return searcher.stopped() ? std::nullopt : std::optional(points);
  };
  if (auto* searcher = std::get_if<NetworkSearch>(&valuer_)) {
    // Downgrading the board before the slide treats all four directions alike.
    const NetworkSpace& space = searcher->space();
    const PackedSlides slides = space.rules.slides(pack(downgrade(board, space.largest_tile)));
    return search(*searcher, slides.boards[static_cast<std::size_t>(direction)]);
  }
  if (auto* searcher = std::get_if<HeuristicSearch>(&valuer_)) return search(*searcher, slid.board);
  return std::get_if<ExactValues>(&valuer_)->value(slid.board, rule);
}

}  // namespace twenty48
