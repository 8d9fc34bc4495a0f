#include "practice/reply.hpp"

#include <algorithm>
#include <tuple>

#include "advice/outcome.hpp"
#include "rules/slide.hpp"

namespace twenty48 {
namespace {

int harm_of(const Home& home, const Board& board) {
  return is_over(board) ? 2 : can_keep_home(home, board) ? 0 : 1;
}

}  // namespace

Board with_tile(Board board, Spawn spawn) {
  board[spawn.cell] = spawn.tile;
  return board;
}

std::vector<Spawn> spawns_on(const Board& after) {
  std::vector<Spawn> spawns;
  for (Cell cell = 0; cell < after.size().cells(); ++cell) {
    if (after[cell] == 0) spawns.insert(spawns.end(), {{cell, 1}, {cell, 2}});
  }
  return spawns;
}

bool keeps_home(const Home& home, const Board& board, Direction move) {
  if (!slide(board, move)) return false;
  const Direction way = home.upright(move);
  return way == Direction::up || way == Direction::left || Outcome(home, board, move).keeps_home();
}

bool can_keep_home(const Home& home, const Board& board) {
  return std::ranges::any_of(directions,
                             [&](Direction move) { return keeps_home(home, board, move); });
}

Spawn harshest_spawn(const Home& home, const Board& after, const std::vector<Spawn>& spawns) {
  return std::ranges::max(spawns, {}, [&](Spawn spawn) {
    Cell from_corner = 0;
    while (home.real(from_corner) != spawn.cell) ++from_corner;
    return std::pair{harm_of(home, with_tile(after, spawn)), -from_corner};
  });
}

Spawn gentle_spawn(const Home& home, const Board& after) {
  return std::ranges::min(spawns_on(after), {}, [&](Spawn spawn) {
    const Board board = with_tile(after, spawn);
    return std::tuple{harm_of(home, board), spawn.tile, mix(hash_bytes(board.tiles()))};
  });
}

Reply reply_from(Standing standing, const Board& board, Direction move, Spawn spawn,
                 const Finding& finding) {
  Reply reply{standing, spawn, finding.text};
  for (const auto [from, to] : motions(board, move)) {
    if (std::ranges::count(finding.cells, from) > 0 && std::ranges::count(reply.cells, to) == 0) {
      reply.cells.push_back(to);
    }
  }
  return reply;
}

}  // namespace twenty48
