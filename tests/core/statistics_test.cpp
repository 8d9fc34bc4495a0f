#include "session/statistics.hpp"

#include "support.hpp"

namespace twenty48 {
namespace {

Header line_of(std::string id, Score score, Header header = {}) {
  header.id = std::move(id);
  header.moves = 1;
  header.position = {board("1221"), score};
  return header;
}

TEST(Statistics, TheLinesOfOneGameCountOnceByTheBest) {
  const std::vector games{line_of("a", 10), line_of("a-x", 50), line_of("a-x-y", 20),
                          line_of("b", 30), line_of("b-z", 40, {.seed = "another"})};
  const Statistics result = statistics_of(games, {2, 2}, SpawnRule::standard);
  EXPECT_EQ(result.games, 3);
  EXPECT_EQ(result.mean_score, 40);
}

TEST(Statistics, HelpAfterTheWinLeavesItUnassisted) {
  const auto helped_at = [](std::uint64_t time) {
    Header game = line_of("a", 10, {.goal_time = 70, .undos = 1});
    game.help_time = time + 1;
    return statistics_of({&game, 1}, {2, 2}, SpawnRule::standard);
  };
  EXPECT_EQ(helped_at(70).best_time, 70);
  EXPECT_EQ(helped_at(69).best_time, 0);
  EXPECT_EQ(helped_at(69).best_assisted_time, 70);
}

TEST(Statistics, ABestKeepsItsSizeOnOffer) {
  const std::vector games{line_of("a", 10), line_of("b", 10)};
  const std::vector<std::string_view> bests{"3x3.even.plain", "3x3.even.assisted", "junk"};
  EXPECT_THAT(variants_played(games, bests),
              testing::ElementsAre(Variant{{3, 3}, SpawnRule::even}, Variant{{2, 2}}));
}

}  // namespace
}  // namespace twenty48
