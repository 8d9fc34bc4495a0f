#include <cmath>

#include "support.hpp"

namespace twenty48 {
namespace {

void expect_slide(std::string_view before, Direction direction, std::string_view after,
                  Score gained) {
  const Slide result = slide(board(before), direction).value();
  EXPECT_EQ(result.board, board(after));
  EXPECT_EQ(result.gained, gained);
}

TEST(Slide, MergesThePairNearestTheWallAndEachTileOnce) {
  expect_slide("2 2 4 8 / . . . .", Direction::left, "4 4 8 . / . . . .", 4);
  expect_slide("2 2 2 . / . . . .", Direction::right, ". . 2 4 / . . . .", 4);
  expect_slide("4 4 4 4 / . . . .", Direction::left, "8 8 . . / . . . .", 16);
  expect_slide("2 . / . . / 2 4", Direction::up, "4 4 / . . / . .", 4);
  expect_slide("2 4 / 2 . / 2 .", Direction::down, ". . / 2 . / 4 4", 4);
}

TEST(Slide, ThatChangesNothingIsNoMove) {
  EXPECT_FALSE(slide(board("2 4 / 8 ."), Direction::left));
}

TEST(Slide, GivesTheTrueSumOfHugeTiles) {
  expect_slide("gg00", Direction::left, "h000", 131072);
  expect_slide("zz00", Direction::left, "(36)000", Score{1} << 36U);
}

TEST(GameOver, ComesOnlyWhenNoPairIsLeft) {
  EXPECT_FALSE(is_over(board("2 4 / 2 8")));
  EXPECT_FALSE(is_over(board("2 4 / . 8")));
  EXPECT_TRUE(is_over(board("2 4 / 4 2")));
}

TEST(Goal, Is2048OnTheClassicBoardAndWithinReachOnEveryOther) {
  EXPECT_EQ(value_of(goal_of({4, 4})), 2048);
  for (int rows = 2; rows <= 8; ++rows) {
    for (int columns = 2; columns <= 8; ++columns)
      EXPECT_LE(goal_of({rows, columns}), rows * columns);
  }
}

TEST(Slide, AgreesWithEverySharedCase) {
  std::ifstream cases(in_project("../shared/cases/moves.tsv"));
  if (!cases) GTEST_SKIP() << "../shared/cases is not here";
  std::string line;
  std::getline(cases, line);
  int count = 0;
  for (std::string size, code, state; cases >> size >> code >> state; ++count) {
    const Board before = parse_board_code(size.append(":").append(code)).value();
    EXPECT_EQ(is_over(before), state != "open") << code;
    for (const Direction direction : directions) {
      std::string after;
      std::string gained;
      cases >> after >> gained;
      const auto result = slide(before, direction);
      EXPECT_EQ(result ? board_code(result->board) : "-", after) << code;
      if (result) EXPECT_EQ(decimal(result->gained), gained) << code;
    }
  }
  EXPECT_EQ(count, 1700);
}

TEST(Spawn, HasTheOddsOfItsRuleAndFallsEvenlyOnEmptyCells) {
  const Board before = board("2 . . / . 4 . / 8 . 2");
  constexpr int draws = 50'000;
  for (const auto& [rule, share_of_fours] :
       {std::pair{SpawnRule::standard, 0.1}, {SpawnRule::even, 0.5}}) {
    std::array<std::array<int, 3>, 9> counts{};
    for (int move = 0; move < draws; ++move) {
      const Spawn spawn = spawn_from(Seed("odds").random_for_move(move), before, rule);
      ++counts[spawn.cell][spawn.tile];
    }
    for (int cell = 0; cell < 9; ++cell) {
      for (const int tile : {1, 2}) {
        const double share = tile == 2 ? share_of_fours : 1 - share_of_fours;
        const double expected = before[cell] == 0 ? draws * share / 5 : 0;
        EXPECT_NEAR(counts[cell][tile], expected, 4 * std::sqrt(expected));
      }
    }
  }
}

TEST(Seed, DealsTwoTilesThatDependOnItsText) {
  const Board opening = Seed("one").opening({8, 8}, SpawnRule::standard);
  EXPECT_EQ(opening.empty_cells(), 62);
  EXPECT_NE(opening, Seed("two").opening({8, 8}, SpawnRule::standard));
}

TEST(BoardText, ReadsEveryFormAlike) {
  const Board expected = parse_board_code("2x3:10b002").value();
  for (const char* text :
       {"2x3:10B002", " 2X3: 10b002\r\n", "2 0 2048 / 0 0 4", "2 . 2048;- - 4;",
        "2\t0\t2048\r\n\r\n0\t0\t4\r\n", "2, 0, 2048\n0, 0, 4", "[[2,0,2048],[0,0,4]]",
        "[\n [\n 2,\n 0,\n 2048\n ],\n [\n null,\n 0,\n 4\n ]\n]", "２，０，２０４８；０，０，４",
        "\uFEFF2\u00a00 2048／0 0 4", "https://example.org/#board=2x3:10b002&spawn=even",
        "https://example.org/a?b=2x3%3A10b002", "\"2x3:10b002\"", "2×3: 2 0 2048 / 0 0 4",
        "+------+\n| 2 . 2048 |\n| . . 4 |\n+------+"}) {
    EXPECT_EQ(parse_board(text).value_or(Board{}), expected) << text;
  }
  EXPECT_EQ(board("2 4 8 16"), board("1234"));
}

TEST(BoardText, NamesTheFault) {
  for (const auto& [text, message] : std::initializer_list<std::pair<std::string, std::string>>{
           {"2 2 2 2/2 2 2/2 2 2 2", "row 2 has 3 cells, the others 4"},
           {"2 2 2/2 2 2 2/2 2 2 2", "row 1 has 3 cells, the others 4"},
           {"2 6/0 0", "6 is not a tile"},
           {"2 1/0 0", "1 is not a tile"},
           {"2 -2/0 0", "-2 is not a tile"},
           {"2 \x1b[0/0 0", "row 2 has 2 cells, the others 3"},
           {"2 \x1b/0 0", "\uFFFD is not a tile"},
           {"12345", "the code has 5 cells, which make no square; put a size before it, like 2x4:"},
           {"2x4:123", "a 2x4 board has 8 cells, but the code has 3"},
           {"1x4:1234", "a board cannot be 1x4; sizes go from 2x2 to 8x8"},
           {"12!4", "cell 3 of the code is \"!\", not a digit or a letter"},
           {"0000", "the board has no tiles"},
           {" ", "the board is missing"},
           {"#=", "the board is missing"},
           {std::string(5000, '1'), "the board is longer than 4096 characters"}}) {
    EXPECT_EQ(fault(parse_board(text)), message);
  }
}

}  // namespace
}  // namespace twenty48
