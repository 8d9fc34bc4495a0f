#pragma once

#include <cstdint>

#include "engine/network.hpp"

namespace twenty48 {

/// Has a survival network play about `moves` moves at depth 1, and returns the outlook with which
/// it would have promised what it then scored.
Outlook measure_outlook(const Network& network, std::uint64_t moves);

}  // namespace twenty48
