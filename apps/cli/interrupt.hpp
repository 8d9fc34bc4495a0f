#pragma once

namespace twenty48::cli {

/// From now on the first Ctrl+C or SIGTERM only sets `interrupted()`, so that a command can stop
/// cleanly. A second one ends the process.
void catch_interrupts();

bool interrupted();

}  // namespace twenty48::cli
