#include "advice/players.hpp"

#include <algorithm>
#include <array>

#include "engine/downgrade.hpp"
#include "engine/packed_board.hpp"
#include "rules/slide.hpp"

namespace twenty48 {
namespace {

/// What a player thinks of each tile in each cell of an upright board.
class Taste {
 public:
  Taste(const Player& player, Size size) : room_(player.room) {
    double weight = 1;
    for (int row = 0; row < size.rows; ++row) {
      for (int place = 0; place < size.columns; ++place, weight *= player.fall) {
        weights_[(row * size.columns) + (row % 2 == 0 ? place : size.columns - 1 - place)] = weight;
      }
    }
  }

  [[nodiscard]] double of(int cell, Tile tile) const {
    return tile == 0 ? room_ : weights_[cell] * static_cast<double>(value_of(tile));
  }

 private:
  std::array<double, most_cells> weights_{};
  double room_;
};

/// Boards of any size. Like `PackedTable`, it gives a direction that moves nothing the same board.
class PlainTable {
 public:
  PlainTable(const Player& player, Size size) : taste_(player, size) {}

  static Board take(const Board& board) { return board; }

  static std::array<Board, 4> slides(const Board& board) {
    ByDirection<Board> afters;
    for (const Direction direction : directions) {
      const auto slid = slide(board, direction);
      afters[direction] = slid ? slid->board : board;
    }
    return afters.values;
  }

  static Board spawn(Board board, std::uint64_t random, SpawnRule rule) {
    const Spawn spawn = spawn_from(random, board, rule);
    board[spawn.cell] = spawn.tile;
    return board;
  }

  [[nodiscard]] double liking(const Board& board) const {
    double sum = 0;
    for (int cell = 0; cell < board.size().cells(); ++cell) sum += taste_.of(cell, board[cell]);
    return sum;
  }

 private:
  Taste taste_;
};

class PackedTable {
 public:
  PackedTable(const Player& player, Size size) : rules_(size) {
    const Taste taste(player, size);
    const auto liking_of = [&](int cell, int tile) {
      const int row = cell / packed_side;
      const int column = cell % packed_side;
      if (row >= size.rows || column >= size.columns) return 0.0;
      return taste.of((row * size.columns) + column, static_cast<Tile>(tile));
    };
    for (int pair = 0; pair < 8; ++pair) {
      for (int tiles = 0; tiles < 256; ++tiles) {
        likings_[pair][tiles] =
            liking_of(2 * pair, tiles % 16) + liking_of((2 * pair) + 1, tiles / 16);
      }
    }
  }

  static Packed take(const Board& board) { return pack(downgrade(board, largest_packed_tile - 1)); }

  [[nodiscard]] std::array<Packed, 4> slides(Packed board) const {
    return rules_.slides(board).boards;
  }

  [[nodiscard]] Packed spawn(Packed board, std::uint64_t random, SpawnRule rule) const {
    return rules_.spawn(board, random, rule);
  }

  [[nodiscard]] double liking(Packed board) const {
    const auto row = [&](unsigned index) {
      return likings_[2 * index][(board >> (16 * index)) & 0xffU] +
             likings_[(2 * index) + 1][(board >> ((16 * index) + 8)) & 0xffU];
    };
    return (row(0) + row(1)) + (row(2) + row(3));
  }

 private:
  PackedRules rules_;
  /// For each two neighbouring cells, by the byte that holds them.
  std::array<std::array<double, 256>, 8> likings_;
};

/// A board's own liking, plus that of the best line of `moves` further moves.
double outlook(const auto& table, const auto& after, int moves) {
  const double now = table.liking(after);
  if (moves == 0) return now;
  double best = 0;
  for (const auto& next : table.slides(after)) {
    best = std::max(best, moves == 1 ? table.liking(next) : outlook(table, next, moves - 1));
  }
  return now + best;
}

/// The index of the chosen one of `afters`, or -1 if none differs from `board`.
int choose(const auto& table, const Player& player, const auto& board, const auto& afters,
           Random& random) {
  const bool slips = random.below(1000) < player.slips;
  int chosen = -1;
  double best = -1;
  for (int way = 0; way < 4; ++way) {
    if (afters[way] == board) continue;
    const double value =
        slips ? random.below(1000) : outlook(table, afters[way], player.foresight - 1);
    if (value <= best) continue;
    best = value;
    chosen = way;
  }
  return chosen;
}

double share_that_last(const auto& table, const Board& upright, std::optional<Direction> first,
                       SpawnRule rule, const PlayOuts& play_outs) {
  const auto start = table.take(upright);
  int lasted = 0;
  for (int game = 0; game < play_outs.games; ++game) {
    Random tiles(random_at(play_outs.seed, 2 * game));
    Random whims(random_at(play_outs.seed, (2 * game) + 1));
    auto board = start;
    int moves = 0;
    for (; moves <= play_outs.moves; ++moves) {
      const auto afters = table.slides(board);
      const int way = moves == 0 && first ? static_cast<int>(*first)
                                          : choose(table, play_outs.player, board, afters, whims);
      if (way < 0) break;
      board = table.spawn(afters[way], tiles.next(), rule);
    }
    lasted += moves > play_outs.moves ? 1 : 0;
  }
  return static_cast<double>(lasted) / play_outs.games;
}

double play_out(const Board& board, std::optional<Direction> move, SpawnRule rule,
                const PlayOuts& play_outs) {
  const Home home = Home::of(board, move);
  const Board upright = home.upright(board);
  if (move) move = home.upright(*move);
  if (has_fast_play_outs(board.size())) {
    return share_that_last(PackedTable(play_outs.player, upright.size()), upright, move, rule,
                           play_outs);
  }
  return share_that_last(PlainTable(play_outs.player, upright.size()), upright, move, rule,
                         play_outs);
}

}  // namespace

std::optional<Direction> move_of(const Player& player, const Home& home, const Board& board,
                                 Random& random) {
  const Board upright = home.upright(board);
  const int way = choose(PlainTable(player, upright.size()), player, upright,
                         PlainTable::slides(upright), random);
  return way < 0 ? std::nullopt : std::optional(home.real(directions[way]));
}

double safety(const Board& board, SpawnRule rule, const PlayOuts& play_outs) {
  return play_out(board, std::nullopt, rule, play_outs);
}

double safety_after(const Board& board, Direction move, SpawnRule rule, const PlayOuts& play_outs) {
  return play_out(board, move, rule, play_outs);
}

bool has_fast_play_outs(Size size) { return std::max(size.rows, size.columns) <= packed_side; }

}  // namespace twenty48
