#include "fuzz.hpp"
#include "rules/board_code.hpp"
#include "rules/board_text.hpp"

void twenty48::try_input(ByteView input) {
  const auto board = parse_board(as_text(input));
  if (board) {
    insist(parse_board(sized_board_code(*board)) == *board);
  } else {
    insist_on_clean(board.error());
  }
}
