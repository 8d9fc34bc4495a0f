// `scripts/play` builds a command that can only serve, and so need not compile the engine twice.

#include "cli/command.hpp"

namespace twenty48::cli {

std::vector<Command> offered_commands() { return {serve_command()}; }

}  // namespace twenty48::cli
