#pragma once

#include <cstdint>
#include <string>

#include "record/record.hpp"

namespace twenty48 {

/// What to do with a game whose id is already taken by another.
enum class Merge : std::uint8_t { keep_stored, take_incoming, keep_both };

Merge merge(const Record& stored, const Record& incoming);

/// The id under which `incoming` is kept beside another game that has its id.
std::string id_apart(const Record& incoming);

/// An id that depends only on a game's moves, so that importing it twice makes no duplicate.
std::string content_id(const Line& line);

}  // namespace twenty48
