#pragma once

#include "engine/engine.hpp"
#include "rules/message.hpp"

namespace twenty48 {

/// Says how a second try at one board compares with the first. Both moves are legal.
Message compare_tries(Engine& engine, const Board& board, Direction first, Direction second,
                      SpawnRule rule);

}  // namespace twenty48
