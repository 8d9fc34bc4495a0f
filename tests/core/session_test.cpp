#include "session/statistics.hpp"
#include "support.hpp"

namespace twenty48 {
namespace {

Session at_position(std::string_view text) {
  return Session::from_position({.id = "id"}, {board(text)}, SpawnRule::standard);
}

Direction another_legal_move(const Session& session) {
  const Direction played = session.record().line.step(session.header().at).direction;
  return *std::ranges::find_if(directions, [&](Direction direction) {
    return direction != played && slide(session.header().position.board, direction);
  });
}

TEST(Session, AMoveThatChangesNothingCountsNothing) {
  Session session = at_position("2 . / 4 .");
  const Record before = session.record();
  EXPECT_FALSE(session.move(Direction::left, 5));
  EXPECT_TRUE(session.record() == before);
}

TEST(Session, UndoIsNoRerollEvenAfterAnotherMoveWasTried) {
  Session session = random_game("reroll", {4, 4}, 30);
  const Position end = session.header().position;
  const Direction last = session.record().line.step(29).direction;
  session.undo(0);
  session.move(another_legal_move(session), 0);
  session.undo(0);
  session.move(last, 0);
  EXPECT_TRUE(session.header().position == end);
  EXPECT_EQ(session.header().undos, 2);
}

TEST(Session, UndoReopensAFinishedGameAndMarksItAssistedForGood) {
  Session session = random_game("over", {3, 3}, 1000);
  EXPECT_FALSE(session.header().assisted());
  ASSERT_TRUE(session.undo(0));
  EXPECT_FALSE(is_over(session.header().position.board));
  ASSERT_TRUE(session.redo(0));
  EXPECT_TRUE(is_over(session.header().position.board));
  EXPECT_TRUE(session.header().assisted());
}

TEST(Session, UndoStopsAtTheStartOfAGameThatWasReallyPlayed) {
  Record record = random_game("long", Size{}, 30).record();
  record.header.previous = "old";
  Session session(record);
  session.seek(0);
  EXPECT_FALSE(session.can_undo());
}

TEST(Session, ASplitIsTakenOnlyBeforeHelpIsUsed) {
  Session session = at_position("256 256 . . / . . . . / . . . . / . . . .");
  Session helped = session;
  helped.note_hint();
  for (Session* each : {&session, &helped}) each->move(Direction::left, 0);
  EXPECT_EQ(session.header().splits.size(), 1U);
  EXPECT_TRUE(helped.header().splits.empty());
}

TEST(Session, AReviewIsHelpOnlyInAGameThatCanGoOn) {
  EXPECT_TRUE(at_position("2 2 / 4 8").note_review());
  EXPECT_FALSE(at_position("2 4 / 4 8").note_review());
}

TEST(Session, UndoLeadsBackToTheGamePutAsideWhileTheNewOneHasHardlyBegun) {
  Session session = Session::from_seed({.id = "new", .previous = "old"}, "new", {2, 2},
                                       SpawnRule::standard, Origin::random);
  EXPECT_TRUE(session.can_undo());
  EXPECT_EQ(session.undo_returns_to(), "old");
  EXPECT_EQ(session.id_to_put_aside(), "old");
  ASSERT_TRUE(std::ranges::any_of(directions,
                                  [&](Direction way) { return session.move(way, 0).has_value(); }));
  EXPECT_FALSE(session.can_redo());
  EXPECT_EQ(session.undo_returns_to(), "");
  session.undo(0);
  EXPECT_EQ(session.undo_returns_to(), "old");
  EXPECT_TRUE(session.can_redo());
  EXPECT_EQ(session.id_to_put_aside(), "new");
  EXPECT_EQ(at_position("1000").id_to_put_aside(), "id");
}

TEST(Session, UndoesAndRedoesAcrossRuns) {
  Session session = random_game("runs", {6, 6}, (2 * run_length) + 3);
  const Record whole = session.record();
  while (session.undo(0))
    EXPECT_TRUE(session.header().position == whole.line.position(session.header().at));
  while (session.redo(0)) {
  }
  EXPECT_TRUE(session.header().position == whole.header.position);
}

TEST(Session, WinsOnceAndNotFromAPositionThatHoldsTheGoal) {
  Session session = at_position("aa00000000000000");
  EXPECT_TRUE(session.move(Direction::left, 0).value().won);
  session.undo(0);
  EXPECT_FALSE(session.move(Direction::right, 0).value().won);
  EXPECT_FALSE(at_position("aa00b00000000000").move(Direction::left, 0).value().won);
}

TEST(Session, TimeLeavesOutBreaksAndTheWaitBeforeTheFirstMove) {
  Session session = at_position("1000000000000000");
  session.move(Direction::right, 5'000);
  session.move(Direction::down, 7'000);
  session.move(Direction::left, 9'000'000);
  EXPECT_EQ(session.header().time, 2'000 + 30'000);
}

TEST(Session, ALongGamePlaysOnAndSavesWithOnlyItsLastRun) {
  const Record game = random_game("long", {7, 7}, (3 * run_length) + 9).record();
  Session session({game.header, Line::awaiting(game.line.moves())});
  ASSERT_TRUE(session.receive(3, game.line.run(3)));
  session.undo(0);
  EXPECT_EQ(session.take_changes(), 4);
  session.move(another_legal_move(session), 0);
  EXPECT_EQ(session.take_changes(), 3);
  EXPECT_EQ(fault(session.receive(2, game.line.run(1))),
            "the moves from 513 on do not fit the rest of the game");
}

TEST(Session, KnowsWhenAMoveWouldDropManyUndoneOnes) {
  Session session = random_game("drop", {5, 5}, 40);
  session.seek(35);
  EXPECT_FALSE(session.would_drop_line(another_legal_move(session)));
  session.seek(20);
  EXPECT_TRUE(session.would_drop_line(another_legal_move(session)));
  EXPECT_FALSE(session.would_drop_line(session.record().line.step(20).direction));
}

TEST(Session, ASecondTryKeepsThePastAndSetsNoBest) {
  const Record game = random_game("retry", {4, 4}, 40).record();
  const Session retry = Session::retry({.id = "new"}, game, 25);
  EXPECT_EQ(retry.header().moves, 25);
  EXPECT_TRUE(retry.record().line.is_start_of(game.line));
  EXPECT_FALSE(retry.header().counts());
}

TEST(Statistics, CountOnlyOwnGamesOfOneSizeAndRule) {
  const auto game = [](std::string_view code, Score score, Header header) {
    header.moves = 1;
    header.position = {board(code), score};
    return header;
  };
  const std::vector games{game("1221", 10, {.goal_time = 70}),
                          game("1421", 30, {.goal_time = 50, .undos = 1}),
                          game("1300", 5, {}),
                          game("1921", 900, {.origin = Origin::imported, .goal_time = 1}),
                          game("1921", 900, {.rule = SpawnRule::even}),
                          game("900000000", 900, {})};
  const Statistics result = statistics_of(games, {2, 2}, SpawnRule::standard);
  EXPECT_EQ(result.games, 3);
  EXPECT_EQ(result.mean_score, 20);
  EXPECT_THAT(std::span(result.reached).subspan(2, 4), testing::ElementsAre(3, 2, 1, 0));
  EXPECT_EQ(result.best_time, 70);
  EXPECT_EQ(result.best_assisted_time, 50);
}

}  // namespace
}  // namespace twenty48
