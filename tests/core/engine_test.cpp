#include <cmath>

#include "engine/focus.hpp"
#include "engine/late.hpp"
#include "engine/self_play.hpp"
#include "engine/solver.hpp"
#include "support.hpp"

namespace twenty48 {
namespace {

constexpr auto standard = SpawnRule::standard;

double value_of_move(const Analysis& analysis, Direction direction) {
  return analysis.moves[direction].value().value.amount;
}

/// Expectimax on plain boards, with no table and no tricks.
double plain_value(const Network& network, const Board& after, int moves, SpawnRule rule) {
  const Packed packed = pack(after);
  float promised = 0;
  Evaluator(network, after.size()).evaluate({&packed, 1}, &promised);
  if (moves == 0) return promised;
  double sum = 0;
  for_each_spawn(after, rule, [&](const Board& position, double chance) {
    double best = 0;
    for (const Direction direction : directions) {
      if (const auto next = slide(position, direction)) {
        best = std::max(best, static_cast<double>(next->gained) +
                                  plain_value(network, next->board, moves - 1, rule));
      }
    }
    sum += chance * best;
  });
  if (moves > Expectimax<NetworkSpace>::doubted_levels) return sum;
  return std::min(sum, std::lerp(sum, double{promised}, double{network.shape.doubt}));
}

TEST(Search, EqualsPlainExpectimaxUnderEitherRule) {
  for (const Board& position : {board("3x3:120341563"), board("2x4:12036541")}) {
    const Network network = shipped_network(position.size());
    Engine engine(position.size(), &network);
    for (const SpawnRule rule : {standard, SpawnRule::even}) {
      for (const int depth : {3, 1, 4}) {
        const MoveValue move =
            engine.analyse(position, rule, {.depth = depth}).moves[Direction::up].value();
        const double expected = plain_value(network, move.slide.board, depth - 1, rule);
        EXPECT_NEAR(move.value.in(Unit::points).value(),
                    expected + static_cast<double>(move.slide.gained), 0.01);
      }
    }
  }
}

TEST(Search, StopsWhenAskedAndAnswersWithTheLastWholeDepth) {
  const Network network = shipped_network({3, 3});
  Engine engine({3, 3}, &network);
  const Board position = board("3x3:100020301");
  int checks = 0;
  const Analysis stopped =
      engine.analyse(position, standard, {Effort::deepest, [&] { return ++checks == 20; }});
  EXPECT_EQ(checks, 20);
  EXPECT_LT(stopped.depth, Effort::deepest);
  // What the stopped search left in the table must not colour a later answer.
  for (const int depth : {stopped.depth, stopped.depth + 1}) {
    const Analysis fresh = Engine({3, 3}, &network).analyse(position, standard, {.depth = depth});
    const Analysis reused =
        depth == stopped.depth ? stopped : engine.analyse(position, standard, {.depth = depth});
    EXPECT_EQ(value_of_move(reused, Direction::left), value_of_move(fresh, Direction::left));
  }
}

TEST(Search, FocusesOnTightBoardsAndLeavesPlainValuesAlone) {
  const Network network = shipped_network({3, 3});
  Engine engine({3, 3}, &network);
  const Effort focused{.depth = 4, .focused = true};
  const Board tight = board("3x3:876120100");
  const Analysis plain = Engine({3, 3}, &network).analyse(tight, standard, {.depth = 4});
  const Analysis quick = engine.analyse(tight, standard, focused);
  EXPECT_GT(plain.points(quick.best.value()), 0.98 * plain.best_points());
  EXPECT_EQ(engine.analyse(tight, standard, {.depth = 4}).best_points(), plain.best_points());
  EXPECT_EQ(engine.analyse(board("3x3:000010001"), standard, focused).depth, 3);
  EXPECT_EQ(engine.analyse(board("3x3:123234000"), standard, focused).depth, 1);  // A forced move.
}

TEST(Survival, TheCurveRisesAndStaysNearTheTrueOdds) {
  float last = 0;
  for (int step = -150; step <= 150; ++step) {
    const float log_odds = static_cast<float>(step) / 10;
    const float chance = chance_from(log_odds);
    EXPECT_GT(chance, last);
    EXPECT_NEAR(std::log2(chance / (1 - chance)), log_odds, 0.015);
    last = chance;
  }
  EXPECT_GT(chance_from(-1e9F), 0);
  EXPECT_LT(chance_from(1e9F), 1);
}

TEST(Survival, TheShippedNetworkKnowsFormationsAndPromisesPoints) {
  const Network network = shipped_network({4, 4});
  Engine engine({4, 4}, &network);
  const auto worth = [&](const char* code, int depth = 1) {
    return engine.analyse(board(code), standard, {.depth = depth}).best_points();
  };
  for (const char* code : {"edc0ba9000000011", "edcb009a00000011", "edcba90000000011"}) {
    EXPECT_EQ(engine.caveat(board(code), standard), nullptr) << code;
    EXPECT_GT(worth(code), 70'000) << code;
  }
  EXPECT_FALSE(engine.can_grade(board("0e00d0b00c00a019")));
  EXPECT_EQ(worth("edc0ba9000000011"), worth("0cde09ab00001100"));
  EXPECT_EQ(worth("edc0ba9000000011"), worth("eb00da00c9010001"));
  EXPECT_GT(worth("1000000000000001"), 260'000);
  // The only merge makes 16, and then every new tile ends the game.
  EXPECT_EQ(worth("3356567867895678", 2), 16);
}

TEST(Late, PicksAlikeForMirrorImagesAndSeesOnlyTheTwoSmallestLargeTiles) {
  const auto picks = [](const char* code) { return late::picks_for(pack(board(code))); };
  EXPECT_EQ(picks("edc1ba9200340011"), picks("1cde29ab43001100"));
  EXPECT_EQ(picks("edc1ba9200340011"), picks("eb00da00c9311241"));
  const auto parts = [&](const char* code) {
    const late::Picks all = picks(code);
    return std::vector(all.begin(), all.begin() + late::parts);
  };
  EXPECT_EQ(parts("edc1ba9200340011"), parts("edb1ca9200340011"));
  EXPECT_NE(parts("edc1ba9200340011"), parts("edc1ab9200340011"));
  for (const char* code : {"ffffffffffffffff", "8888888888888888", "1000000000000000"}) {
    EXPECT_LT(std::ranges::max(picks(code)), late_shape().weights());
  }
}

TEST(Late, TheShippedNetworkCorrectsOnlyBoardsWithManyLargeTiles) {
  const Network network = shipped_network({4, 4});
  const Network late = read_weights(bytes_of(content_of(shipped_weights_named("late-")))).value();
  Engine alone({4, 4}, &network);
  Engine corrected({4, 4}, &network, &late);
  const auto change = [&](const char* code) {
    return std::abs(corrected.analyse(board(code), standard, {}).best_value().amount -
                    alone.analyse(board(code), standard, {}).best_value().amount);
  };
  EXPECT_EQ(change("edc0123000000011"), 0);
  EXPECT_GT(change("edc0ba9000000011"), 0);
  EXPECT_LT(change("edc0ba9000000011"), 0.2);
}

TEST(Search, AFocusedOneGoesDeepOnlyWhereMuchIsAtStake) {
  const Network network = shipped_network({4, 4});
  Engine engine({4, 4}, &network);
  const Effort focused{.depth = 7, .focused = true};
  EXPECT_LE(engine.analyse(board("a210100000000001"), standard, focused).depth, 2);
  const Board tight = board("edc1ba9287210010");
  const Analysis quick = engine.analyse(tight, standard, focused);
  EXPECT_GE(quick.depth, 4);
  const Analysis plain = engine.analyse(tight, standard, {.depth = 5});
  EXPECT_GT(plain.value(quick.best.value()).amount, 0.9 * plain.best_value().amount);
}

TEST(Beam, FindsASureLossAndASureWin) {
  const Network network = shipped_network({4, 4});
  const NetworkSpace space(network, {4, 4});
  const auto value = [&](const char* code) {
    const Packed after = pack(board(code));
    return Beam().values(space, {&after, 1}, 200, standard, nullptr).value().front();
  };
  // Every new tile ends the game.
  EXPECT_EQ(value("4560567867895678"), 0);
  // A chain of eleven merges leads to 32768.
  EXPECT_GT(value("edcb789a65440000"), 0.999);
}

TEST(Beam, WeighsANewFourByTheRule) {
  const Network network = shipped_network({4, 4});
  const NetworkSpace space(network, {4, 4});
  // A new 2 ends the game, and a new 4 starts a chain of merges to 32768.
  const Packed after = pack(board("edcb789a65431302"));
  Beam beam;
  for (const SpawnRule rule : {standard, SpawnRule::even}) {
    const float value = beam.values(space, {&after, 1}, 200, rule, nullptr).value().front();
    EXPECT_NEAR(value, chance_of(2, rule), 0.01);
  }
}

TEST(Beam, GivesTheSameValuesWhateverItSearchedBefore) {
  const Network network = shipped_network({4, 4});
  const NetworkSpace space(network, {4, 4});
  Beam used;
  Random random(5);
  const Packed start = pack(board("edc1ba9221000000"));
  Packed position = start;
  for (int move = 1; move <= 6; ++move) {
    std::array<Packed, 4> slides{};
    std::array<float, 4> gains{};
    const std::span afters(slides.data(),
                           space.rules.legal_slides(position, slides.data(), gains.data()));
    ASSERT_FALSE(afters.empty());
    // A wider search, under another rule and cut short, leaves boards that the next must ignore.
    int layers = 0;
    EXPECT_FALSE(used.values(space, afters, 60, SpawnRule::even, [&] { return ++layers > 9; }));
    EXPECT_EQ(used.values(space, afters, 20, standard, nullptr),
              Beam().values(space, afters, 20, standard, nullptr));
    position = move == 4 ? start : space.rules.spawn(afters[0], random.next(), standard);
  }
}

TEST(Beam, PlaysABoardPast32768LikeItsDowngrade) {
  const Network network = shipped_network({4, 4});
  Engine engine({4, 4}, &network);
  const Effort effort{.depth = focus::first_beam_level, .focused = true};
  const Analysis known = engine.analyse(board("2713d862ec61a901"), standard, effort);
  const Analysis past = engine.analyse(board("2713f862ge61a901"), standard, effort);
  EXPECT_EQ(past.depth, focus::first_beam_level);
  for (const Direction move : directions) EXPECT_EQ(past.value(move), known.value(move));
}

TEST(Beam, DecidesTheLastLevelsOfAFocusedSearchAlikeEachTime) {
  const Network network = shipped_network({4, 4});
  Engine engine({4, 4}, &network);
  const Board tight = board("2713d862ec61a901");
  const Effort effort{.depth = focus::first_beam_level, .focused = true};
  const Analysis first = engine.analyse(tight, standard, effort);
  EXPECT_EQ(first.depth, focus::first_beam_level);

  int checks = 0;
  Effort hurried = effort;
  hurried.stop = [&] { return ++checks == 0; };
  engine.analyse(tight, standard, hurried);
  checks = -checks;  // Its last check is the beam's.
  EXPECT_LT(engine.analyse(tight, standard, hurried).depth, first.depth);

  const Analysis again = engine.analyse(tight, standard, effort);
  EXPECT_EQ(again.best, first.best);
  EXPECT_EQ(again.best_value().amount, first.best_value().amount);
}

TEST(Engine, SaysWhatItsValuesMeasure) {
  const Network network = shipped_network({4, 4});
  const Analysis late = Engine({4, 4}, &network).analyse(board("edc0ba9000000011"), standard, {});
  EXPECT_NEAR(late.best_value().in(Unit::chance).value(), 0.6, 0.3);
  EXPECT_FALSE(late.best_value().in(Unit::points));
  EXPECT_EQ(late.best_points(), late.best_value().amount * late.sure_points);
  const auto unit_on = [](const Board& position) {
    return Engine(position.size(), nullptr).analyse(position, standard, {}).best_value().unit;
  };
  EXPECT_EQ(unit_on(board("2x2:1100")), Unit::points);
  EXPECT_EQ(unit_on(board("2x5:1100000000")), Unit::rating);
}

TEST(Outlook, PromisesTheFinalScoreLessWhatTheTilesHaveScored) {
  Outlook outlook;
  outlook.final_scores[1] = 100;
  outlook.final_scores[2] = 200;
  EXPECT_EQ(outlook.points_ahead(board("6500000000000000")), (150 * 64) - (64 * 5) - (32 * 4));
  EXPECT_EQ(outlook.points_ahead(board("a000000000000000")), 1024);  // Never below the tiles' sum.
}

TEST(Engine, ValuesATransposedBoardAlike) {
  const Network network = shipped_network({2, 4});
  const Analysis wide = Engine({2, 4}, &network).analyse(board("2x4:12036540"), standard, {});
  const Analysis tall = Engine({4, 2}, &network).analyse(board("4x2:16250430"), standard, {});
  EXPECT_EQ(value_of_move(wide, Direction::left), value_of_move(tall, Direction::up));
  EXPECT_EQ(value_of_move(wide, Direction::down), value_of_move(tall, Direction::right));
}

TEST(Engine, MarksWhatIsOnlyAnEstimate) {
  const Network network = shipped_network({3, 3});
  Engine engine({3, 3}, &network);
  EXPECT_EQ(engine.caveat(board("100000009"), standard), nullptr);
  EXPECT_NE(engine.caveat(board("100000009"), SpawnRule::even), nullptr);
  EXPECT_NE(engine.caveat(board("10000000g"), standard), nullptr);
  EXPECT_NE(Engine({2, 5}, nullptr).caveat(board("2x5:1000000000"), standard), nullptr);
  EXPECT_EQ(Engine({2, 3}, nullptr).caveat(board("2x3:10000g"), SpawnRule::even), nullptr);
}

TEST(SelfPlay, ThePackedPathPlaysTheSameGamesAsThePlainOne) {
  const Network network = shipped_network({2, 4});
  Engine engine({2, 4}, &network);
  std::vector<EngineGame> fast;
  fast.reserve(9);
  for (int index = 0; index < 9; ++index)
    fast.push_back(EngineGame::numbered("same", index, {2, 4}, standard));
  fast.back().board = board("2x4:99871100");  // It outgrows the network at once.
  std::vector<EngineGame> plain = fast;
  play_games(engine, fast, {.keep_moves = true});
  play_games(engine, plain, {.effort = [] { return Effort{}; }, .keep_moves = true});
  for (std::size_t index = 0; index < fast.size(); ++index) {
    EXPECT_EQ(fast[index].played, plain[index].played);
    EXPECT_EQ(fast[index].score, plain[index].score);
    EXPECT_TRUE(is_over(fast[index].board));
  }
}

TEST(SelfPlay, ThePackedPathAlsoAgreesWhereValuesAreChances) {
  const Network network = shipped_network({4, 4});
  Engine engine({4, 4}, &network);
  std::vector<EngineGame> fast{{.seed = "chain", .board = board("edcb789a66000011")},
                               {.seed = "doomed", .board = board("1356567867895670")}};
  std::vector<EngineGame> plain = fast;
  play_games(engine, fast, {.most_moves = 300, .keep_moves = true});
  play_games(engine, plain,
             {.effort = [] { return Effort{}; }, .most_moves = 300, .keep_moves = true});
  EXPECT_EQ(fast[0].board.top_tile(), 15);
  EXPECT_EQ(fast[0].played, plain[0].played);
  EXPECT_EQ(fast[1].played, plain[1].played);
}

TEST(SelfPlay, TheHeuristicPlaysFarBetterThanChance) {
  Engine engine({2, 5}, nullptr);
  Score engines = 0;
  Score randoms = 0;
  for (int index = 0; index < 6; ++index) {
    EngineGame game = EngineGame::numbered("heuristic", index, {2, 5}, standard);
    play_games(engine, {&game, 1}, {.depth = 2});
    engines += game.score;
    randoms += random_game(game.seed, {2, 5}, 9999).header().position.score;
  }
  EXPECT_GT(engines, 3 * randoms);
}

TEST(Solver, ReproducesThePublishedFiguresFor2x2) {
  const Solution solution = Solution::solve({2, 2}, standard).value();
  EXPECT_EQ(solution.states(), 110);
  EXPECT_NEAR(solution.expected_score(), 66.964149, 1e-6);
}

TEST(Solver, AgreesWithTheExactSearchOnRectangles) {
  for (const Size size : {Size{2, 3}, Size{3, 2}}) {
    const Solution solution = Solution::solve(size, SpawnRule::even).value();
    Board after(size);
    after[0] = 5;
    after[1] = 3;
    EXPECT_NEAR(solution.value(after).value(), ExactValues().value(after, SpawnRule::even), 1e-9);
    after[0] = 9;
    EXPECT_FALSE(solution.value(after));
  }
}

TEST(Solver, RefusesALargerBoard) {
  EXPECT_EQ(fault(Solution::solve({2, 5}, standard)),
            "2x5 has 10 cells; only boards of up to 9 cells can be solved");
}

}  // namespace
}  // namespace twenty48
