#include "engine/engine.hpp"

#include <algorithm>
#include <utility>

#include "engine/downgrade.hpp"
#include "engine/focus.hpp"
#include "text/message.hpp"

namespace twenty48 {
namespace {

/// The first of the moves with the highest value.
std::optional<Direction> best_of(const Analysis& analysis) {
  std::optional<Direction> best;
  for (const Direction move : directions) {
    if (analysis.moves[move] && (!best || analysis.value(move) > analysis.value(*best)))
      best = move;
  }
  return best;
}

/// The board with tiles that the network knows.
Packed known_to(const NetworkSpace& space, const Board& board) {
  return pack(downgrade(board, space.largest_tile));
}

/// How many of the marked cells have no marked neighbour.
int lone_cells(Packed cells) {
  constexpr Packed not_first_column = 0x1110111011101110U;
  const Packed beside = ((cells << 4U) & not_first_column) | ((cells & not_first_column) >> 4U);
  return count_cells(cells & ~(beside | (cells << 16U) | (cells >> 16U)));
}

/// A formation that the network never learnt to merge looks half lost to it even with nothing else
/// on the board, and it then blames every move that keeps it. So this compares the large tiles,
/// alone, with the same tiles in the snake that it knows best. Scattered tiles can as well look too
/// good, and are never known ground.
bool is_known_formation(const NetworkSpace& space, Packed board) {
  const Packed cells = large_cells(board);
  constexpr std::array<unsigned, 8> snake{0, 1, 2, 3, 7, 6, 5, 4};
  if (count_cells(cells) < packed_side) return true;
  if (std::cmp_greater(count_cells(cells), snake.size()) || lone_cells(cells) > 2) return false;
  std::array<Packed, 2> boards{board & (cells * 0xf), 0};
  Board sorted = unpack(boards[0], Size{});
  std::ranges::sort(sorted.tiles(), std::greater{});
  for (int place = 0; place < std::ssize(snake); ++place) {
    boards[1] |= Packed{sorted[place]} << (4 * snake[place]);
  }
  std::array<float, 2> values{};
  space.evaluate(boards, values.data());
  constexpr float least_share = 0.5F;
  return values[0] >= least_share * values[1];
}

/// Why the network's training says little about this board, or null.
const char* unknown_ground(const NetworkSpace& space, const Board& board) {
  // Training plays on through one downgrade, so the tile above the largest is known ground too.
  if (board.top_tile() > space.largest_tile + 1) {
    return say("these tiles are larger than any in the engine's training").pattern;
  }
  constexpr Tile first_late_tile = 13;
  if (board.size() != Size{4, 4} || board.top_tile() < first_late_tile) return nullptr;
  return is_known_formation(space, known_to(space, board))
             ? nullptr
             : say("the engine knows this formation of large tiles too little").pattern;
}

}  // namespace

double Analysis::points(Direction direction) const {
  const auto points_of = [&](Direction way) {
    const MoveValue move = moves[way].value_or(MoveValue{});
    if (unit != Unit::chance) return move.value.amount;
    // Even a lost game scores the move itself.
    return std::max(move.value.amount * sure_points, static_cast<double>(move.slide.gained));
  };
  if (direction != best) return points_of(direction);
  return points_of(std::ranges::max(directions, {}, points_of));
}

Engine::Engine(Size size, const Network* network, const Network* late) {
  if (network != nullptr) {
    NetworkSpace space(*network, size);
    const bool values_survival = network->shape.values_survival();
    if (values_survival && late != nullptr) space.evaluator.correct_with(*late);
    // On 4x4 the time is better spent on longer lines of 2s. On small boards a 4 too often decides.
    valuer_.emplace<NetworkSearch>(std::move(space), values_survival ? 4 : 2);
  } else if (size.cells() > ExactValues::most_cells) {
    valuer_.emplace<HeuristicSearch>(HeuristicSpace{});
  }
}

const NetworkSpace* Engine::network_space() const {
  const auto* search = std::get_if<NetworkSearch>(&valuer_);
  return search != nullptr ? &search->space() : nullptr;
}

Unit Engine::unit() const {
  if (const NetworkSpace* space = network_space()) return space->network->shape.unit;
  return std::holds_alternative<ExactValues>(valuer_) ? Unit::points : Unit::rating;
}

bool Engine::can_grade(const Board& board) const {
  if (const NetworkSpace* space = network_space()) return unknown_ground(*space, board) == nullptr;
  return std::holds_alternative<ExactValues>(valuer_);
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
                  .unit = unit(),
                  .caveat = caveat(board, rule)};
  for (const Direction direction : directions) {
    if (const auto slid = slide(board, direction)) answer.moves[direction] = {*slid, {answer.unit}};
  }
  const bool deepens = (effort.stop || effort.focused) && answer.method != Method::exact;
  const int deepest =
      deepens && effort.focused ? focus::depth_on(board, effort.depth) : effort.depth;
  const NetworkSpace* space = network_space();
  if (answer.unit == Unit::chance) answer.sure_points = space->network->outlook.points_ahead(board);
  const bool has_beams = effort.focused && answer.unit == Unit::chance;
  const int last = has_beams ? std::min(deepest, focus::first_beam_level - 1) : deepest;
  for (int depth = deepens ? 1 : last; depth <= last; ++depth) {
    const auto deeper = analysis_at(depth, answer, board, rule, effort);
    if (!deeper) break;
    answer = *deeper;
    if (!answer.best || (effort.focused && focus::is_settled(answer, deepest))) break;
  }
  return has_beams && answer.best ? with_beams(answer, effort.depth, board, rule, effort.stop)
                                  : answer;
}

Analysis Engine::with_beams(Analysis analysis, int deepest, const Board& board, SpawnRule rule,
                            const StopCheck& stop) {
  const NetworkSpace& space = *network_space();
  const PackedSlides slides = space.rules.slides(known_to(space, board));
  std::vector<Direction> rivals(directions.begin(), directions.end());
  const int last = focus::last_beam_level(board, analysis, deepest);
  for (int level = focus::first_beam_level; level <= last; ++level) {
    std::erase_if(rivals, [&](Direction move) { return !focus::is_rival(analysis, move, level); });
    if (rivals.size() < 2) break;
    std::vector<Packed> afters;
    afters.reserve(rivals.size());
    for (const Direction move : rivals) afters.push_back(slides.boards[std::to_underlying(move)]);
    const auto values = beam_.values(space, afters, focus::beam_width(level), rule, stop);
    if (!values) break;
    const auto best = std::ranges::max_element(*values);
    // The beam sees further than the tree, and may find that all is lost. The tree's move then
    // makes the most points.
    if (*best == 0) break;
    // The moves that are out of the running stay behind, however the beam rates the board.
    const double scale = *best / analysis.best_value().amount;
    for (auto& move : analysis.moves.values) {
      if (move) move->value.amount *= scale;
    }
    for (std::size_t index = 0; index < rivals.size(); ++index) {
      if (auto& move = analysis.moves[rivals[index]]) move->value.amount = (*values)[index];
    }
    analysis.best = rivals[best - values->begin()];
    analysis.depth = level;
  }
  return analysis;
}

std::optional<Analysis> Engine::analysis_at(int depth, const Analysis& before, const Board& board,
                                            SpawnRule rule, const Effort& effort) {
  const double point = network_space() != nullptr ? network_space()->point : 1;
  Analysis answer = before;
  answer.depth = depth;
  ByDirection<bool> is_searched{};
  const auto search = [&](Direction direction) {
    auto& move = answer.moves[direction];
    is_searched[direction] = true;
    if (!move) return true;
    const auto ahead = value_after(board, direction, move->slide, rule, depth, effort);
    move->value.amount = (static_cast<double>(move->slide.gained) * point) + ahead.value_or(0);
    return ahead.has_value();
  };
  for (const Direction move : directions) {
    const bool is_left_behind =
        effort.focused && before.best && !focus::is_worth_deepening(before, move);
    if (!is_left_behind && !search(move)) return std::nullopt;
  }
  // A move that was left behind comes back if the others have fallen below it.
  for (answer.best = best_of(answer); answer.best && !is_searched[*answer.best];
       answer.best = best_of(answer)) {
    if (!search(*answer.best)) return std::nullopt;
  }
  return answer;
}

std::optional<double> Engine::value_after(const Board& board, Direction direction,
                                          const Slide& slid, SpawnRule rule, int depth,
                                          const Effort& effort) {
  const auto search = [&](auto& searcher, const auto& after) {
    const double value = searcher.value(after, depth - 1, rule, effort.stop, effort.focused);
    return searcher.stopped() ? std::nullopt : std::optional(value);
  };
  if (auto* searcher = std::get_if<NetworkSearch>(&valuer_)) {
    // Downgrading the board before the slide treats all four directions alike.
    const NetworkSpace& space = searcher->space();
    const PackedSlides slides = space.rules.slides(known_to(space, board));
    return search(*searcher, slides.boards[static_cast<std::size_t>(direction)]);
  }
  if (auto* searcher = std::get_if<HeuristicSearch>(&valuer_)) return search(*searcher, slid.board);
  return std::get_if<ExactValues>(&valuer_)->value(slid.board, rule);
}

}  // namespace twenty48
