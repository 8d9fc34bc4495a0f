#include "cli/command.hpp"

namespace twenty48::cli {

std::vector<Command> offered_commands() {
  return {serve_command(),   replay_command(), hint_command(),    play_command(),  solve_command(),
          endgame_command(), review_command(), puzzles_command(), train_command(), bench_command()};
}

}  // namespace twenty48::cli
