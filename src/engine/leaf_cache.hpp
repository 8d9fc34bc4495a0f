#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace twenty48 {

/// Remembers the latest values that a `Space` gave with no search. New tiles in different cells
/// often slide to the same board, so most boards at the end of a search have just been valued.
template <typename Space, std::size_t most_at_once>
class LeafCache {
 public:
  using Position = Space::Position;
  using Value = Space::Value;

  /// The same as `space.evaluate`, for a `space` that never changes.
  void evaluate(const Space& space, std::span<const Position> afters, Value* values) {
    std::array<Position, most_at_once> unknown;
    std::array<Entry*, most_at_once> unknown_entries;
    std::size_t count = 0;
    for (const Position& after : afters) {
      const std::uint64_t key = Space::key(after);
      Entry& entry = entry_for(key);
      unknown[count] = after;
      unknown_entries[count] = &entry;
      count += entry.key != key ? 1 : 0;
      entry.key = key;
    }
    space.evaluate(std::span(unknown).first(count), values);
    for (std::size_t index = 0; index < count; ++index)
      unknown_entries[index]->value = values[index];
    for (const Position& after : afters) {
      const std::uint64_t key = Space::key(after);
      const Entry& entry = entry_for(key);
      *values = entry.value;
      // A later board of the same call may have taken the entry.
      if (entry.key != key) space.evaluate({&after, 1}, values);
      ++values;
    }
  }

 private:
  static constexpr unsigned index_bits = 15;

  struct Entry {
    std::uint64_t key = 0;
    Value value = 0;
  };

  Entry& entry_for(std::uint64_t key) {
    return entries_[((key ^ (key >> 32U)) * 0x9e3779b97f4a7c15U) >> (64 - index_bits)];
  }

  std::vector<Entry> entries_ = std::vector<Entry>(std::size_t{1} << index_bits);
};

}  // namespace twenty48
