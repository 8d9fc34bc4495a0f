#include "review/moments.hpp"
#include "review/reasons.hpp"
#include "review/risk.hpp"
#include "review/summary.hpp"
#include "review/tries.hpp"
#include "support.hpp"

namespace twenty48 {
namespace {

using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::Not;

constexpr auto standard = SpawnRule::standard;

std::vector<std::string> reasons(std::string_view position, Direction played, Direction better) {
  std::vector<std::string> texts;
  for (const Message& reason : reasons_for(board(position), played, better, standard))
    texts.push_back(reason.text());
  return texts;
}

std::vector<Verdict> verdicts_on(Engine& engine, const Record& game) {
  Grader grader(engine, game.line, game.line.moves(), standard);
  while (!grader.done()) grader.judge_next();
  return {grader.verdicts().begin(), grader.verdicts().end()};
}

TEST(Risk, IsTheExactChanceOfLosing) {
  const Board after = board("8 16 / 4 .");  // Only a 4 can merge.
  EXPECT_DOUBLE_EQ(sure_risk(after, 1, standard), 0.9);
  EXPECT_DOUBLE_EQ(sure_risk(after, 1, SpawnRule::even), 0.5);
  EXPECT_EQ(sure_risk(board("8 . / . ."), 2, standard), 0);
  EXPECT_EQ(casual_risk(after, standard, 50, 1), 1);
}

TEST(Reasons, StateWhatIsTrueOfTheBoard) {
  EXPECT_THAT(reasons("256 2 . . / . . . . / 4 . . 2 / . . . .", Direction::down, Direction::left),
              Contains("down pulled your 256 out of its corner. left keeps it there."));
  EXPECT_THAT(reasons("32 32 . . / 2 . . . / . . . . / . . . .", Direction::down, Direction::left),
              Contains("left merges two 32 tiles. After down, they no longer line up."));
  // Right frees a cell between a 256 and an 8; left frees one between a 4 and a 2.
  EXPECT_THAT(reasons("16 32 64 / 256 128 4 / 8 . 2", Direction::right, Direction::left),
              Contains(HasSubstr("After right, the next tile ends the game 100% of the time")));
}

TEST(Reasons, DoNotCallAMergeMissedThatIsStillThere) {
  EXPECT_THAT(reasons("32 32 . . / . . . . / . . . . / . . . .", Direction::down, Direction::left),
              Each(Not(HasSubstr("merges"))));
}

TEST(Grades, FollowTheShareGivenUpAndSkipForcedMoves) {
  Engine engine({2, 3}, nullptr);
  std::array<int, 7> seen{};
  for (int number = 0; number < 40; ++number) {
    const Record game = random_game(decimal(number), {2, 3}, 999).record();
    const std::vector<Verdict> verdicts = verdicts_on(engine, game);
    for (std::size_t move = 0; move < verdicts.size(); ++move) {
      const Verdict& verdict = verdicts[move];
      const Board position = game.line.position(move).board;
      const auto choices = std::ranges::count_if(
          directions, [&](Direction way) { return slide(position, way).has_value(); });
      EXPECT_EQ(verdict.grade == Grade::forced, choices == 1);
      EXPECT_EQ(verdict.grade == Grade::blunder, verdict.loss >= blunder_share);
      EXPECT_EQ(verdict.best == verdict.played, verdict.grade <= Grade::best);
      ++seen[static_cast<std::size_t>(verdict.grade)];
    }
  }
  EXPECT_THAT(std::span(seen).subspan(1), Each(testing::Gt(0)));
}

TEST(Grades, JudgeTheChoiceAndLeaveTheTileToLuck) {
  Engine engine({2, 2}, nullptr);
  const auto after_tile = [&](Tile tile) {
    Line line({board("8 16 / . 4")});
    EXPECT_TRUE(line.append({Direction::left, {3, tile}}));
    return Verdict(Grader(engine, line, 1, standard).judge_next());
  };
  EXPECT_EQ(after_tile(1).loss, after_tile(2).loss);
  EXPECT_LT(after_tile(1).luck, 0);
  EXPECT_NEAR((0.9 * after_tile(1).luck) + (0.1 * after_tile(2).luck), 0, 1e-9);
}

TEST(Grades, AreWithheldWhereTheEngineOnlyEstimates) {
  Engine engine({2, 5}, nullptr);
  const std::vector<Verdict> verdicts =
      verdicts_on(engine, random_game("large", {2, 5}, 999).record());
  EXPECT_THAT(verdicts, Each(testing::Field(&Verdict::grade, Grade::ungraded)));
  EXPECT_FALSE(summarise(verdicts).accuracy);
}

TEST(Accuracy, ShowsOneFatalBlunderInALongGame) {
  std::vector<Verdict> verdicts(20'000, {.grade = Grade::best, .prospects = 1000, .stake = 0.5});
  EXPECT_EQ(summarise(verdicts).accuracy, 100);
  verdicts.back() = {
      .grade = Grade::blunder, .prospects = 1000, .points_lost = 1000, .loss = 1, .stake = 1};
  EXPECT_LT(summarise(verdicts).accuracy.value(), 92);
}

TEST(Moments, FindWhereABeginnersTroubleBeganBeforeTheLastTenMoves) {
  const Network network = shipped_network({3, 3});
  Engine engine({3, 3}, &network);
  const Record game = random_game("beginner", {3, 3}, 999).record();
  const std::vector<Moment> moments = key_moments(game.line, verdicts_on(engine, game), standard);
  const auto onset = std::ranges::find_if(moments, &Moment::is_onset);
  ASSERT_NE(onset, moments.end());
  EXPECT_LE(onset->move + 10, game.line.moves());
  EXPECT_LE(moments.size(), 4);
  for (const Moment& moment : moments) {
    EXPECT_NE(moment.better, moment.played);
    EXPECT_FALSE(moment.reasons.empty());
  }
}

TEST(SecondTry, SaysWhetherTheNewChoiceIsBetter) {
  Engine engine({2, 3}, nullptr);
  const Board position = board("32 16 . / 4 8 2");
  const Direction best = engine.analyse(position, standard, {}).best.value();
  const Direction other = best == Direction::up ? Direction::right : Direction::up;
  EXPECT_THAT(compare_tries(engine, position, other, best, standard).text(), HasSubstr("Better!"));
  EXPECT_THAT(compare_tries(engine, position, best, other, standard).text(),
              HasSubstr("Not better"));
  EXPECT_THAT(compare_tries(engine, position, best, best, standard).text(),
              HasSubstr("played before"));
}

}  // namespace
}  // namespace twenty48
