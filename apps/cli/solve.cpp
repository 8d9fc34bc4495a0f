#include <fmt/format.h>

#include <memory>

#include "cli/command.hpp"
#include "cli/failure.hpp"
#include "cli/interrupt.hpp"
#include "cli/json.hpp"
#include "engine/solver.hpp"
#include "rules/board_code.hpp"

namespace twenty48::cli {
namespace {

struct Settings {
  Size size;
  SpawnRule rule = SpawnRule::standard;
  bool json = false;
};

void solve(const Settings& settings) {
  catch_interrupts();
  ProgressBar bar;
  auto result = Solution::solve(settings.size, settings.rule, [&](double share) {
    bar.show(share, "solving");
    return !interrupted();
  });
  bar.clear();
  if (interrupted()) return;
  const Solution solution = require(std::move(result));
  if (settings.json) {
    print_json({{"size", size_code(settings.size)},
                {"spawn", name_of(settings.rule)},
                {"states", solution.states()},
                {"expected_score", solution.expected_score()}});
    return;
  }
  print_line(
      fmt::format("Board           {}, {} rule", size_code(settings.size), name_of(settings.rule)));
  print_line(fmt::format("States          {}", grouped(solution.states())));
  print_line(fmt::format("Expected score  {:.6f}", solution.expected_score()));
}

}  // namespace

Command solve_command() {
  const auto settings = std::make_shared<Settings>();
  return {"solve",
          "Solve a board of up to nine cells exactly",
          "  twenty48 solve 2x3\n  twenty48 solve 3x3 --json",
          {{"SIZE", &settings->size, "Rows by columns, such as 3x3"},
           spawn_option(settings->rule),
           json_option(settings->json)},
          [settings] { solve(*settings); }};
}

}  // namespace twenty48::cli
