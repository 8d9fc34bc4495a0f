#include "record/merge.hpp"

#include "record/format.hpp"
#include "rules/bytes.hpp"

namespace twenty48 {

Merge merge(const Record& stored, const Record& incoming) {
  // A player's game that came in alone counts again once its backup arrives.
  const bool is_reclaimed =
      stored.header.origin == Origin::imported && incoming.header.origin != Origin::imported;
  if (is_reclaimed && stored.line.is_start_of(incoming.line)) return Merge::take_incoming;
  // A game that was shared and comes back played on is someone else's line.
  const bool loses_nothing =
      stored.header.origin == incoming.header.origin && stored.line.is_start_of(incoming.line);
  if (incoming.line.is_start_of(stored.line)) {
    const bool is_later = incoming.header.updated > stored.header.updated;
    return loses_nothing && is_later ? Merge::take_incoming : Merge::keep_stored;
  }
  return loses_nothing ? Merge::take_incoming : Merge::keep_both;
}

std::string id_apart(const Record& incoming) {
  const std::string suffix = "-" + content_id(incoming.line);
  const std::string& id = incoming.header.id;
  // A longer id could not be read again.
  return (id.size() + suffix.size() <= longest_seed ? id : "i" + decimal(hash_bytes(id))) + suffix;
}

std::string content_id(const Line& line) {
  std::uint64_t hash = line.position(0).board.size().rows;
  for (std::size_t index = 0; index < line.run_count(); ++index) {
    hash = mix(hash) + hash_bytes(write_run(line.run(index)));
  }
  return "i" + decimal(hash);
}

}  // namespace twenty48
