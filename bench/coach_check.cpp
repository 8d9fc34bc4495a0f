// Checks the coach's grades: on 3x3 against the exact solver, and on 4x4 against known skill.
// Usage: coach_check 3x3 | 3x3-even | 4x4; WEIGHTS in the environment names another network.

#include <fmt/format.h>

#include <cstdlib>

#include "cli/failure.hpp"
#include "cli/networks.hpp"
#include "engine/solver.hpp"
#include "players.hpp"
#include "review/summary.hpp"

namespace twenty48::bench {
namespace {

std::vector<Verdict> review(Engine& engine, const Record& game) {
  Grader grader(engine, game.line, game.line.moves(), game.header.rule);
  while (!grader.done()) grader.judge_next();
  return {grader.verdicts().begin(), grader.verdicts().end()};
}

double true_loss(const Solution& solution, const Board& board, Direction played) {
  ByDirection<double> values;
  for (const Direction direction : directions) {
    if (const auto slid = slide(board, direction)) {
      values[direction] =
          static_cast<double>(slid->gained) + solution.value(slid->board).value_or(0);
    }
  }
  const double best = std::ranges::max(values.values);
  return best > 0 ? 1 - (values[played] / best) : 0;
}

struct Rate {
  int hits = 0;
  int cases = 0;

  void count(bool is_hit) {
    hits += is_hit ? 1 : 0;
    ++cases;
  }
  [[nodiscard]] std::string text() const {
    return fmt::format("{:.1f}% of {}", 100.0 * hits / cases, cases);
  }
};

void check_against_solver(cli::Networks& networks, SpawnRule rule) {
  constexpr Size size{3, 3};
  constexpr int games_per_player = 100;
  Engine engine(size, networks.for_size(size));
  const Solution solution = cli::require(Solution::solve(size, rule));
  Rate deserved;
  Rate flagged;
  Rate called_blunder;
  for (const double randomness : {0.0, 0.02, 0.05, 0.1, 0.3, 1.0}) {
    for (int number = 0; number < games_per_player; ++number) {
      const Record game = play_game(engine, {randomness},
                                    fmt::format("check-{}-{}", randomness, number), size, rule);
      const std::vector<Verdict> verdicts = review(engine, game);
      for (std::size_t move = 0; move < verdicts.size(); ++move) {
        const Grade grade = verdicts[move].grade;
        const double loss =
            true_loss(solution, game.line.position(move).board, verdicts[move].played);
        if (grade >= Grade::mistake) {
          deserved.count(loss >= (grade == Grade::blunder ? blunder_share : mistake_share) / 2);
        }
        if (loss < blunder_share) continue;
        flagged.count(grade >= Grade::mistake);
        called_blunder.count(grade == Grade::blunder);
      }
    }
  }
  fmt::print("Called mistake or blunder, and truly lose half that grade's share: {}\n",
             deserved.text());
  fmt::print("True blunders called mistake or blunder: {}\n", flagged.text());
  fmt::print("True blunders called blunder: {}\n", called_blunder.text());
}

void check_against_skill(cli::Networks& networks) {
  Engine engine(Size{}, networks.for_size(Size{}));
  for (const auto& [player, games] :
       {std::pair{Player{0, 1}, 8}, {{0, 2}, 4}, {{0.1, 1}, 20}, {{0.3, 1}, 40}, {{1, 1}, 40}}) {
    double accuracy = 0;
    for (int number = 0; number < games; ++number) {
      const Record game = play_game(engine, player, fmt::format("skill-{}", number), Size{});
      const std::vector<Verdict> verdicts = review(engine, game);
      accuracy += summarise(verdicts).accuracy.value_or(0) / games;
    }
    fmt::print("Depth {}, {:3.0f}% random: accuracy {:.1f} over {} games\n", player.depth,
               100 * player.randomness, accuracy, games);
  }
}

}  // namespace
}  // namespace twenty48::bench

int main(int count, char** arguments) {
  using namespace twenty48;
  const std::string check = count == 2 ? arguments[1] : "";
  const char* const weights = std::getenv("WEIGHTS");
  cli::Networks networks(weights != nullptr ? weights : "");
  if (check == "4x4") {
    bench::check_against_skill(networks);
  } else if (check == "3x3" || check == "3x3-even") {
    bench::check_against_solver(networks, check == "3x3" ? SpawnRule::standard : SpawnRule::even);
  } else {
    fmt::print(stderr, "Usage: coach_check 3x3 | 3x3-even | 4x4\n");
    return 2;
  }
}
