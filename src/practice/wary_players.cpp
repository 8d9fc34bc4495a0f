#include "practice/wary_players.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include "engine/downgrade.hpp"
#include "engine/packed_board.hpp"

namespace twenty48 {
namespace {

constexpr unsigned lines = 1U << 16U;
constexpr float dead = -1e6;
constexpr float free_cell = 24;

float value_at(unsigned line, int place) {
  return static_cast<float>(value_of(tile_at(line, place)));
}

/// What a player thinks of each line of four tiles in each row, and in any column.
class Taste {
 public:
  explicit Taste(Liking liking) : rows_(packed_side * lines), columns_(lines) {
    for (unsigned line = 0; line < lines; ++line) {
      float rises = 0;
      float falls = 0;
      for (int place = 1; place < packed_side; ++place) {
        const float step = value_at(line, place) - value_at(line, place - 1);
        (step > 0 ? rises : falls) += std::abs(step);
      }
      if (liking == Liking::smooth)
        columns_[line] = -(3 * std::min(rises, falls)) - ((rises + falls) / 8);
      float weight = 4;
      for (int row = 0; row < packed_side; ++row) {
        float& sum = rows_[(row * lines) + line] = columns_[line];
        for (int step = 0; step < packed_side; ++step, weight *= 0.6F) {
          const float value = value_at(line, row % 2 == 0 ? step : packed_side - 1 - step);
          sum += value == 0 ? free_cell : liking == Liking::snake ? 8 * weight * value : 0;
        }
      }
    }
  }

  [[nodiscard]] float of(Packed board) const {
    const Packed turned = transpose(board);
    float sum = 0;
    for (unsigned row = 0; row < packed_side; ++row) {
      sum += rows_[(row * lines) + ((board >> (16 * row)) % lines)] +
             columns_[(turned >> (16 * row)) % lines];
    }
    return sum;
  }

 private:
  std::vector<float> rows_;
  std::vector<float> columns_;
};

/// The mean over the cells where a 2 may land, of the best move after it.
float outlook(const PackedRules& rules, const Taste& taste, Packed after) {
  const Packed empty = rules.empty_cells(after);
  float sum = 0;
  for (Packed rest = empty; rest != 0; rest &= rest - 1) {
    const Packed board = after | (Packed{1} << std::countr_zero(rest));
    float best = dead;
    for (const Packed next : rules.slides(board).boards) {
      if (next != board) best = std::max(best, taste.of(next));
    }
    sum += best;
  }
  return sum / static_cast<float>(count_cells(empty));
}

/// The board after the player's slide, or the same board if the game is over.
Packed after_choice(const PackedRules& rules, const Taste& taste, Packed board, Random& random,
                    int slips) {
  const bool is_slip = random.below(1000) < slips;
  std::pair best{2 * dead, board};
  for (const Packed after : rules.slides(board).boards) {
    if (after == board) continue;
    const float value =
        is_slip ? static_cast<float>(random.below(1000)) : outlook(rules, taste, after);
    best = std::max(best, {value, after});
  }
  return best.second;
}

}  // namespace

double wary_safety_after(const Board& board, Direction move, SpawnRule rule, Liking liking,
                         const PlayOuts& play_outs) {
  static const std::array tastes{Taste(Liking::snake), Taste(Liking::smooth)};
  const Taste& taste = tastes[static_cast<std::size_t>(liking)];
  const PackedRules rules(board.size());
  const Home home = Home::of(board);
  const Packed start = pack(downgrade(home.upright(board), largest_packed_tile - 1));
  int lasted = 0;
  for (int game = 0; game < play_outs.games; ++game) {
    Random random(random_at(play_outs.seed, game));
    Packed after = rules.slides(start).boards[static_cast<std::size_t>(home.upright(move))];
    int moves = 0;
    for (; moves < play_outs.moves; ++moves) {
      const Packed next = rules.spawn(after, random.next(), rule);
      after = after_choice(rules, taste, next, random, play_outs.player.slips);
      if (after == next) break;
    }
    lasted += moves == play_outs.moves ? 1 : 0;
  }
  return static_cast<double>(lasted) / play_outs.games;
}

}  // namespace twenty48
