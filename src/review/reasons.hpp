#pragma once

#include <vector>

#include "rules/board.hpp"
#include "rules/message.hpp"
#include "rules/spawn.hpp"

namespace twenty48 {

/// Up to two plain reasons why `better` beats `played`, each checked on this board. There may be
/// none. Both moves are legal.
std::vector<Message> reasons_for(const Board& board, Direction played, Direction better,
                                 SpawnRule rule);

}  // namespace twenty48
