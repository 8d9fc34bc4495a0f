#pragma once

#include <cstdint>

namespace twenty48 {

/// SplitMix64's mixing function (Steele, Lea and Flood, 2014).
constexpr std::uint64_t mix(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

/// The `index`th number of a seed's sequence. Integers only, so every build agrees.
constexpr std::uint64_t random_at(std::uint64_t seed, std::uint64_t index) {
  return mix(seed + ((index + 1) * 0x9e3779b97f4a7c15U));
}

/// Maps the upper half of `bits` evenly onto 0 to `bound` - 1.
constexpr int scale_below(std::uint64_t bits, int bound) {
  return static_cast<int>(((bits >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
}

/// FNV-1a, 64 bits, of a range of bytes.
template <typename Bytes>
constexpr std::uint64_t hash_bytes(const Bytes& bytes) {
  std::uint64_t hash = 0xcbf29ce484222325U;
  for (const auto byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001b3U;
  return hash;
}

/// Walks through one seed's sequence.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed = 0) : seed_(seed) {}

  constexpr std::uint64_t next() { return random_at(seed_, drawn_++); }
  constexpr int below(int bound) { return scale_below(next(), bound); }

 private:
  std::uint64_t seed_;
  std::uint64_t drawn_ = 0;
};

}  // namespace twenty48
