#include "picture/survey.hpp"

#include "picture/outline.hpp"

namespace twenty48::picture {
namespace {

/// A cell with less than this share inside the picture may have lost a part of its number.
constexpr double least_shown = 0.88;
/// A dot or a dash is lower and narrower than these shares of its cell.
constexpr double dot_height = 0.13;
constexpr double dot_width = 0.25;
/// A label that is stronger the other way round is taken only on this much evidence.
constexpr float second_label_chance = 0.95F;

Content content_of(const Label& label, const Chances& chances, const Rect& cell) {
  if (label.box.area() == 0) return Content::nothing;
  const auto likeliest = std::ranges::max_element(chances) - chances.begin();
  if (likeliest == 0) return Content::placeholder;
  if (likeliest != no_tile) return Content::number;
  const bool is_dot =
      label.box.height < dot_height * cell.height && label.box.width < dot_width * cell.width;
  if (!is_dot) return Content::other;
  return label.is_faint() ? Content::nothing : Content::placeholder;
}

void read_label(Sight& sight, const Label& label, const Rect& cell) {
  sight.label = label;
  if (label.box.area() > 0) sight.chances = shipped_network().chances(label);
  sight.content = content_of(label, sight.chances, cell);
}

}  // namespace

int Survey::edge_reach() const {
  return std::max(2, std::min(lattice.across.length, lattice.down.length) / 20);
}

Sight Survey::examine(int column, int row) const {
  const Rect whole = lattice.cell(column, row);
  const Rect cell = overlap(whole, pixels.bounds());
  if (cell.width < least_shown * whole.width || cell.height < least_shown * whole.height) return {};

  const Face face = face_of(pixels, cell);
  Sight sight{.colour = face.colour, .unevenness = face.unevenness};
  const auto is_here = [&](const Rect& box) {
    return lattice.place_of(box) == Block{column, row, 1, 1};
  };
  // Only the middle of each side is tested, since corners may be round.
  const Rect middle = cell.middle(0.6);
  const int edges =
      upright_edges(pixels, {cell.x, middle.y, cell.width, middle.height}, edge_reach()) +
      level_edges(pixels, {middle.x, cell.y, middle.width, cell.height}, edge_reach());
  sight.is_boxed = std::ranges::any_of(lattice.members, is_here);
  sight.is_outlined = sight.is_boxed || edges >= 3;

  read_label(sight, face.labels[0], cell);
  if (sight.content == Content::number) return sight;
  Sight second = sight;
  read_label(second, face.labels[1], cell);
  if (second.content == Content::number && std::ranges::max(second.chances) >= second_label_chance)
    return second;
  return sight.content == Content::nothing ? second : sight;
}

const Sight& Survey::operator[](int column, int row) {
  const auto [entry, is_new] = sights_.try_emplace({column, row});
  if (is_new) entry->second = examine(column, row);
  return entry->second;
}

}  // namespace twenty48::picture
