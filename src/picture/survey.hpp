#pragma once

#include <map>
#include <ranges>

#include "picture/lattice.hpp"
#include "picture/network.hpp"

namespace twenty48::picture {

enum class Content : std::uint8_t {
  /// The picture ends before the cell does.
  cut_off,
  nothing,
  /// A dot, a dash or a zero, with which some apps show an empty cell.
  placeholder,
  number,
  /// Something that is no tile's number.
  other,
};

/// What one cell shows, taken by itself.
struct Sight {
  Content content = Content::cut_off;
  /// One of the lattice's boxes is here.
  bool is_boxed = false;
  /// It is boxed, or at least has edges that set it off from the board.
  bool is_outlined = false;
  Colour colour{};
  int unevenness = 0;
  Label label{};
  Chances chances{};

  [[nodiscard]] bool is_blank() const {
    return content == Content::nothing || content == Content::placeholder;
  }
  [[nodiscard]] bool is_clear_number() const {
    return content == Content::number && std::ranges::max(chances) >= sure_chance;
  }
  /// An uneven cell with no label has a part of something else in it.
  [[nodiscard]] bool is_uneven() const { return unevenness > 3; }
  /// Something shows that there is a cell here.
  [[nodiscard]] bool is_visible() const {
    return is_outlined || content == Content::number || content == Content::placeholder;
  }
};

/// A lattice laid over a picture. Each cell is examined when it is first asked for.
class Survey {
 public:
  Survey(const Pixels& picture, const std::vector<Rect>& all_boxes, const Lattice& cells)
      : pixels(picture), boxes(all_boxes), lattice(cells) {}

  const Sight& operator[](int column, int row);
  /// Row by row.
  auto sights_in(const Block& block) {
    const auto sight_of = [this, block](int cell) -> const Sight& {
      return (*this)[block.x + (cell % block.width), block.y + (cell / block.width)];
    };
    return std::views::iota(0, block.area()) | std::views::transform(sight_of);
  }
  /// How far off its place a cell's edge may be, in pixels.
  [[nodiscard]] int edge_reach() const;

  const Pixels& pixels;
  const std::vector<Rect>& boxes;
  const Lattice& lattice;

 private:
  [[nodiscard]] Sight examine(int column, int row) const;

  std::map<std::pair<int, int>, Sight> sights_;
};

}  // namespace twenty48::picture
