// The export of library.wasm that lets a player who is trying moves choose the new tile.

#include "rules/spawn.hpp"
#include "wasm/boundary/export.hpp"

namespace twenty48::wasm {
namespace {

/// Every new tile that could have come in place of the one in cell `taken`, with the code of its
/// board.
auto new_tiles(Board board, Cell taken) {
  std::vector<Spawn> spawns;
  for (Cell cell = 0; cell < board.size().cells(); ++cell) {
    if (cell == taken) board[cell] = 0;
    if (board[cell] == 0) spawns.insert(spawns.end(), {{cell, 1}, {cell, 2}});
  }
  return array(spawns, [&](Spawn spawn) {
    Board placed = board;
    placed[spawn.cell] = spawn.tile;
    return object(field<"cell">(spawn.cell), field<"value">(value_of(spawn.tile)),
                  field<"code">(sized_board_code(placed)));
  });
}

}  // namespace

TWENTY48_EXPORT(new_tiles);

}  // namespace twenty48::wasm
