#include "picture/verdicts.hpp"

#include <cstdlib>
#include <functional>
#include <iterator>
#include <optional>

namespace twenty48::picture {
namespace {

/// Digits that are fewer pixels high cannot be told apart.
constexpr int least_digit_height = 6;
/// The likeness from which two labels are the same, and below which they are different.
constexpr double same_label = 0.9;
constexpr double other_label = 0.5;
/// Ink with less than this share of the faintest number's contrast is the cell's own texture.
constexpr double texture_share = 0.4;
/// How much of the network's chance for `no_tile` is put down to an unusual font.
constexpr float most_excused = 0.25F;
/// How far a number may be from the usual place, as a share of its cell.
constexpr double label_tolerance = 0.12;
/// No texture or dot makes an empty cell this uneven, but the edge of a dialog does.
constexpr int covered_unevenness = 40;

auto measured(const auto& things, auto measure) {
  std::vector<decltype(measure(things.front()))> values(things.size());
  std::ranges::transform(things, values.begin(), measure);
  return values;
}

bool look_alike(const Sight& a, const Sight& b) {
  return distance(a.colour, b.colour) <= same_colour && likeness(a.label, b.label) >= same_label;
}

class Comparison {
 public:
  Comparison(Survey& survey, const Block& block)
      : survey_(survey), block_(block), gap_colour_(usual_gap_colour()) {
    std::ranges::copy(survey.sights_in(block), std::back_inserter(sights_));
    clear_textures();
    for (const Sight& sight : sights_) {
      if (sight.is_blank()) blanks_.push_back(&sight);
      if (sight.content == Content::number) numbers_.push_back({&sight, number_on(sight)});
    }
  }

  [[nodiscard]] Verdict verdict_on(int cell) const {
    const Sight& sight = sights_[cell];
    const bool is_in_view = !is_crossed(cell) && !is_painted_over(cell);
    if (sight.is_blank()) {
      const bool is_plain = sight.unevenness < covered_unevenness || sight.chances[0] > 0.5F;
      return {0, is_in_view && is_plain && is_like_other_blanks(sight)};
    }
    if (sight.content != Content::number) return {guess_by_colour(sight), false};
    const auto [tile, is_sure] = std::ranges::find(numbers_, &sight, &Number::sight)->verdict;
    return {tile, is_in_view && is_sure && is_like_its_equals(sight, tile) && is_in_place(sight)};
  }

  /// A dialog over an unsure cell seldom ends at that cell's side. So each neighbour that has lost
  /// its outline, or is uneven, becomes unsure too.
  void spread_doubt(int cell, std::vector<Verdict>& verdicts) const {
    if (verdicts[cell].is_sure || sights_[cell].is_boxed) return;
    const auto [row, column] = std::div(cell, block_.width);
    const Block board{0, 0, block_.width, block_.height};
    for (const auto& [x, y] : {std::pair{column - 1, row}, std::pair{column + 1, row},
                               std::pair{column, row - 1}, std::pair{column, row + 1}}) {
      const int next = (y * block_.width) + x;
      if (!board.contains(x, y) || !verdicts[next].is_sure || !is_misshapen(sights_[next]))
        continue;
      verdicts[next].is_sure = false;
      spread_doubt(next, verdicts);
    }
  }

 private:
  struct Number {
    const Sight* sight;
    Verdict verdict;
  };

  static bool is_misshapen(const Sight& sight) {
    if (sight.is_boxed) return false;
    if (sight.content == Content::number) return !sight.is_outlined;
    return sight.content == Content::nothing && sight.is_uneven();
  }

  void clear_textures() {
    std::vector<int> contrasts;
    for (const Sight& sight : sights_) {
      if (sight.is_clear_number()) contrasts.push_back(sight.label.contrast);
    }
    if (contrasts.empty()) return;
    for (Sight& sight : sights_) {
      if (sight.content != Content::cut_off &&
          sight.label.contrast < texture_share * std::ranges::min(contrasts))
        sight.content = Content::nothing;
    }
  }

  /// Tiles that look alike are read together, which evens out noise.
  [[nodiscard]] Verdict number_on(const Sight& sight) const {
    Chances sum = sight.chances;
    float count = 1;
    for (const Sight& other : sights_) {
      if (&other == &sight || other.is_blank() || !look_alike(sight, other)) continue;
      std::ranges::transform(sum, other.chances, sum.begin(), std::plus{});
      ++count;
    }
    const auto tile = std::max_element(&sum[1], &sum[no_tile]) - sum.data();
    const bool is_legible = sight.label.box.height >= least_digit_height && !sight.label.is_crowded;
    // A label that occurs twice is not covered or cut, so its chance for `no_tile` counts less.
    const float excused = count > 1 ? std::min(sum[no_tile], most_excused * count) : 0;
    return {static_cast<Tile>(tile), is_legible && sum[tile] >= sure_chance * (count - excused)};
  }

  /// The tile of its colour, or else the network's choice among tiles.
  [[nodiscard]] Tile guess_by_colour(const Sight& sight) const {
    Tile guess = number_on(sight).tile;
    int nearest = same_colour;
    const auto consider = [&](const Sight& other, Tile tile) {
      if (distance(sight.colour, other.colour) >= nearest) return;
      nearest = distance(sight.colour, other.colour);
      guess = tile;
    };
    for (const Sight* blank : blanks_) consider(*blank, 0);
    for (const auto& [other, verdict] : numbers_) consider(*other, verdict.tile);
    return guess;
  }

  /// Of the tiles with one number, at least half of the others must look like this one.
  [[nodiscard]] bool is_like_its_equals(const Sight& sight, Tile tile) const {
    int balance = 0;
    for (const auto& [other, verdict] : numbers_) {
      if (other == &sight || verdict.tile != tile || !verdict.is_sure) continue;
      const bool is_like = distance(sight.colour, other->colour) <= 3 * same_colour &&
                           likeness(sight.label, other->label) >= other_label;
      balance += is_like ? 1 : -1;
    }
    return balance >= 0;
  }

  /// Apps centre their numbers, or set them to the left or right. A sliding tile is out of line.
  [[nodiscard]] bool is_in_place(const Sight& sight) const {
    const auto is_usual = [&](auto place_of, int length) {
      const auto place = [&](const Sight* each) -> int {
        return std::invoke(place_of, each->label.box);
      };
      const int usual =
          median(measured(numbers_, [&](const Number& each) { return place(each.sight); }));
      return std::abs(place(&sight) - usual) <= label_tolerance * length;
    };
    const auto [_, __, width, height] = survey_.lattice.cell(0, 0);
    return (is_usual(&Rect::centre_x, width) || is_usual(&Rect::x, width) ||
            is_usual(&Rect::right, width)) &&
           is_usual(&Rect::centre_y, height);
  }

  /// A tile whose number was missed, or a cell under a dialog, is unlike the true empty cells.
  [[nodiscard]] bool is_like_other_blanks(const Sight& sight) const {
    const auto usual = [&](auto measure) {
      auto values = measured(blanks_, [&](const Sight* blank) { return measure(*blank); });
      // The lower of two middle values, so that of two cells the odd one is not taken as usual.
      std::ranges::sort(values);
      return values[(values.size() - 1) / 2];
    };
    if (blanks_.size() == 1)
      return sight.unevenness <= 2 && (sight.is_visible() || has_gap_colour(sight)) &&
             (sight.content == Content::placeholder || sight.label.contrast <= same_colour);
    const auto colours = measured(blanks_, [](const Sight* blank) { return blank->colour; });
    const auto off_colour = [middle = median(colours)](const Sight& each) {
      return distance(each.colour, middle);
    };
    const auto unevenness = [](const Sight& each) { return each.unevenness; };
    // Where the app draws its empty cells, one that does not show is covered, however many are.
    const auto is_drawn = [&](const Sight* blank) {
      return blank->is_visible() && distance(blank->colour, sight.colour) > same_colour / 2;
    };
    const auto visibility = [](const Sight& each) { return each.is_visible() ? 1 : 0; };
    const bool may_be_invisible = usual(visibility) == 0 && std::ranges::none_of(blanks_, is_drawn);
    const int tolerance = same_colour + (4 * usual(off_colour));
    // A dialog can cover most of the empty cells, so one with a whole outline outweighs the rest.
    const auto is_truer = [&](const Sight* blank) {
      return blank->is_boxed && distance(blank->colour, sight.colour) > tolerance;
    };
    if (!sight.is_boxed && std::ranges::any_of(blanks_, is_truer)) return false;
    return off_colour(sight) <= tolerance && sight.unevenness <= 2 + (3 * usual(unevenness)) &&
           (sight.is_visible() || (may_be_invisible && has_gap_colour(sight)));
  }

  /// The colour of the gap on a cell's left, if it is inside the block and wide enough to have one.
  [[nodiscard]] std::optional<Colour> gap_before(int column, int row) const {
    const Lattice& lattice = survey_.lattice;
    const Rect cell = lattice.cell(block_.x + column, block_.y + row);
    const int x = cell.x - static_cast<int>((lattice.across.gap() + 1) / 2);
    const int y = static_cast<int>(cell.centre_y());
    if (lattice.across.gap() < 3 || column < 1 || column >= block_.width ||
        !survey_.pixels.bounds().contains(x, y))
      return std::nullopt;
    return survey_.pixels[x, y];
  }

  [[nodiscard]] std::optional<Colour> usual_gap_colour() const {
    std::vector<Colour> colours;
    for (int cell = 0; cell < block_.area(); ++cell) {
      if (const auto gap = gap_before(cell % block_.width, cell / block_.width))
        colours.push_back(*gap);
    }
    return colours.empty() ? std::nullopt : std::optional(median(colours));
  }

  /// An empty cell that has no outline is simply the board's background.
  [[nodiscard]] bool has_gap_colour(const Sight& sight, int tolerance = same_colour) const {
    return !gap_colour_ || distance(sight.colour, *gap_colour_) <= tolerance;
  }

  /// A banner or a dialog paints over the gap beside a cell, in the colour that it gives the cell.
  [[nodiscard]] bool is_painted_over(int cell) const {
    const Sight& sight = sights_[cell];
    const auto runs_into_gap = [&](int side) {
      const auto gap = gap_before((cell % block_.width) + side, cell / block_.width);
      return gap && distance(*gap, sight.colour) <= same_colour / 2;
    };
    return !sight.is_boxed && (runs_into_gap(0) || runs_into_gap(1)) &&
           !has_gap_colour(sight, 2 * same_colour);
  }

  /// Whether a tile that is between two cells lies over this one.
  [[nodiscard]] bool is_crossed(int cell) const {
    const Lattice& lattice = survey_.lattice;
    const Rect area =
        lattice.cell(block_.x + (cell % block_.width), block_.y + (cell / block_.width));
    return std::ranges::any_of(survey_.boxes, [&](const Rect& box) {
      return lattice.is_cell_sized(box) && !lattice.is_centred(box) && !lattice.is_covered(box) &&
             8 * overlap(box, area).area() > area.area();
    });
  }

  const Survey& survey_;
  Block block_;
  /// Copies, because `clear_textures` changes them.
  std::vector<Sight> sights_;
  std::vector<const Sight*> blanks_;
  std::vector<Number> numbers_;
  /// Nothing if the gaps are too narrow to have a colour.
  std::optional<Colour> gap_colour_;
};

}  // namespace

std::vector<Verdict> verdicts_on(Survey& survey, const Block& block) {
  const Comparison comparison(survey, block);
  std::vector<Verdict> verdicts(block.area());
  for (int cell = 0; cell < block.area(); ++cell) verdicts[cell] = comparison.verdict_on(cell);
  for (int cell = 0; cell < block.area(); ++cell) comparison.spread_doubt(cell, verdicts);
  return verdicts;
}

}  // namespace twenty48::picture
