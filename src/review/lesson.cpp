#include "review/lesson.hpp"

#include <algorithm>

#include "advice/outcome.hpp"

namespace twenty48 {
namespace {

/// With no key moment, fewer slips than this are nothing to learn from.
constexpr std::size_t habitual = 3;

/// What the player did, to follow "you".
Message deed_of(Pattern pattern) {
  const std::array<Message, pattern_count> deeds{
      say("left the new tile no room"),
      say("pulled your largest tile out of its corner"),
      say("were caught with a gap in your wall row"),
      say("pulled a large tile away from your wall"),
      say("risked having no safe move"),
      say("passed up a way into the corner"),
      say("let a ready merge slip"),
      say("kept two equal tiles apart"),
      say("left a small tile trapped between large ones"),
      say("left a large tile behind a smaller one"),
      say("left a large tile cut off from the others"),
      say("passed up a pair on a crowded board"),
  };
  return deeds[static_cast<std::size_t>(pattern)];
}

/// Someone who does not keep a corner yet needs that rule before any other.
std::optional<Lesson> first_lesson(CornerUse use) {
  constexpr std::size_t enough_boards = 30;
  if (use.boards < enough_boards || 10 * use.cornered >= 6 * use.boards) return std::nullopt;
  return Lesson{Pattern::left_corner,
                say("In this game it was outside the corners {0}% of the time.",
                    100 * (use.boards - use.cornered) / use.boards)};
}

}  // namespace

void CornerUse::count(const Board& board) {
  if (board.top_tile() < smallest_large_tile(board.size())) return;
  ++boards;
  cornered += is_cornered(board) ? 1 : 0;
}

std::optional<Lesson> lesson_from(std::span<const KeyMoment> moments, std::span<const Slip> slips,
                                  CornerUse corner_use) {
  if (moments.empty() && slips.size() < habitual) return std::nullopt;
  if (auto lesson = first_lesson(corner_use)) return lesson;

  std::array<double, pattern_count> shares{};
  double all = 1;
  for (const Slip& slip : slips) all += slip.loss;
  for (const Slip& slip : slips)
    shares[static_cast<std::size_t>(slip.finding.pattern)] += slip.loss / all;

  // Where there are key moments the lesson is that of one, so the review has an example to show.
  std::vector<Slip> examples;
  for (const KeyMoment& moment : moments) {
    examples.push_back({moment.move, moment.finding,
                        moment.gain + (moment.kind == KeyMoment::Kind::slip ? 0 : 0.1)});
  }
  if (moments.empty()) examples.assign(slips.begin(), slips.end());
  const Slip& worst = *std::ranges::max_element(examples, {}, [&](const Slip& each) {
    return (each.loss + shares[static_cast<std::size_t>(each.finding.pattern)]) /
           (each.finding.is_faint ? 2 : 1);
  });
  const Pattern pattern = worst.finding.pattern;
  const auto others = std::ranges::count_if(slips, [&](const Slip& slip) {
    return slip.finding.pattern == pattern && slip.move != worst.move;
  });
  if (others == 0)
    return Lesson{pattern, say("At move {1} you {0}.", deed_of(pattern), worst.move)};
  if (others == 1)
    return Lesson{pattern, say("You {0} twice, as at move {1}.", deed_of(pattern), worst.move)};
  return Lesson{
      pattern, say("You {0} {2} times, as at move {1}.", deed_of(pattern), worst.move, others + 1)};
}

}  // namespace twenty48
