#pragma once

#include <optional>
#include <vector>

#include "advice/pattern.hpp"
#include "rules/spawn.hpp"

/// Patterns, found by the rules alone. All moves given are legal.
namespace twenty48 {

/// What `played` does wrong and `better` does not, the most telling first. It compares the two
/// boards and does not judge which move is in fact the better one: `Coach` does that.
std::vector<Finding> faults_of(const Board& board, Direction played, Direction better,
                               SpawnRule rule);

/// The first of those, if there is one.
std::optional<Finding> fault_of(const Board& board, Direction played, Direction better,
                                SpawnRule rule);

}  // namespace twenty48
