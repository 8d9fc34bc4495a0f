#include "endgame/numbering.hpp"

namespace twenty48 {

Numbering::Numbering(const Endgame& endgame) {
  const std::vector<Cell> free = endgame.free_cells();
  const std::span cells = free;
  const int kinds = endgame.tile_kinds();
  firsts_ = list_halves(cells.first(cells.size() / 2), kinds, Code{1} << half_bits);
  for (const Half& second : list_halves(cells.subspan(cells.size() / 2), kinds, 1)) {
    const auto place = static_cast<std::size_t>(second.sum / 2);
    if (place >= seconds_by_sum_.size()) seconds_by_sum_.resize(place + 1);
    ranks_.push_back(static_cast<std::uint32_t>(seconds_by_sum_[place].size()));
    seconds_by_sum_[place].push_back(second.tiles);
  }
}

/// Every filling of `cells`, in the order of their codes.
std::vector<Numbering::Half> Numbering::list_halves(std::span<const Cell> cells, int kinds,
                                                    Code unit) {
  std::vector<Half> halves(1);
  for (const Cell cell : cells) {
    const std::size_t count = halves.size();
    cell_codes_[cell] = unit * count;
    for (int tile = 1; tile < kinds; ++tile) {
      for (std::size_t index = 0; index < count; ++index) {
        halves.push_back({halves[index].tiles | (static_cast<Packed>(tile) << (4U * cell)),
                          halves[index].sum + value_of(tile)});
      }
    }
  }
  return halves;
}

Numbering::Layer Numbering::layer(Score sum) const {
  Layer result{sum, std::vector<std::uint32_t>(firsts_.size() + 1)};
  for (std::size_t first = 0; first < firsts_.size(); ++first) {
    const Score rest = (sum - firsts_[first].sum) / 2;  // Huge where the first half is too large.
    const std::size_t count = rest < seconds_by_sum_.size() ? seconds_by_sum_[rest].size() : 0;
    result.starts[first + 1] = result.starts[first] + static_cast<std::uint32_t>(count);
  }
  return result;
}

}  // namespace twenty48
