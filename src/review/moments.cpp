#include "review/moments.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "review/reasons.hpp"
#include "review/risk.hpp"

namespace twenty48 {
namespace {

constexpr std::size_t most_decisive = 3;
/// By the last moves of a lost game, the damage has been done.
constexpr std::size_t last_moves = 10;
/// How far before the end the cause of a loss is looked for.
constexpr std::size_t lead_up = 80;

/// A move, by its index, and how much it matters.
struct Candidate {
  std::size_t index;
  double weight;
};

/// The weightiest candidates. A run of errors close together counts once.
std::vector<Candidate> weightiest(std::vector<Candidate> candidates, std::size_t count,
                                  std::size_t apart) {
  std::ranges::sort(candidates, {},
                    [](Candidate each) { return std::pair{-each.weight, each.index}; });
  std::vector<Candidate> chosen;
  for (const Candidate candidate : candidates) {
    const auto is_near = [&](Candidate other) {
      return candidate.index < other.index + apart && other.index < candidate.index + apart;
    };
    if (chosen.size() < count && std::ranges::none_of(chosen, is_near)) chosen.push_back(candidate);
  }
  return chosen;
}

/// The moves from `first` to before `last` that have at least `grade`, by the points that they
/// lost.
std::vector<Candidate> losses(std::span<const Verdict> verdicts, std::size_t first,
                              std::size_t last, Grade grade) {
  std::vector<Candidate> candidates;
  for (std::size_t index = first; index < last; ++index) {
    if (verdicts[index].grade >= grade) candidates.push_back({index, verdicts[index].points_lost});
  }
  return candidates;
}

Board after(const Board& board, Direction direction) {
  return slide(board, direction).value_or(Slide{board}).board;
}

/// A strong engine recovers from a beginner's errors, so they cost it little. Of the moves that it
/// likes least, this takes the one that most endangered a casual player.
std::optional<std::size_t> onset(const Line& line, std::span<const Verdict> verdicts,
                                 SpawnRule rule) {
  constexpr std::size_t shortlist = 10;
  constexpr int games = 300;
  const std::size_t last = verdicts.size() - std::min(verdicts.size(), last_moves);
  auto candidates = losses(verdicts, last - std::min(last, lead_up), last, Grade::good);
  candidates = weightiest(std::move(candidates), shortlist, 1);
  for (auto& [index, weight] : candidates) {
    const Board board = line.position(index).board;
    const Verdict& verdict = verdicts[index];
    weight = verdict.loss + casual_risk(after(board, verdict.played), rule, games, 1) -
             casual_risk(after(board, verdict.best), rule, games, 1);
  }
  if (candidates.empty()) return std::nullopt;
  return std::ranges::max(candidates, {}, &Candidate::weight).index;
}

/// The move with the least exact risk, and how much less that is than the played move's.
std::pair<Direction, double> safest(const Board& board, Direction played, SpawnRule rule) {
  const double risk = sure_risk(after(board, played), risk_horizon, rule);
  std::pair<Direction, double> best{played, 0};
  for (const Direction direction : directions) {
    const auto slid = risk > 0 ? slide(board, direction) : std::nullopt;
    const double saved = slid ? risk - sure_risk(slid->board, risk_horizon, rule) : 0;
    if (saved > best.second) best = {direction, saved};
  }
  return best;
}

/// Where the engine cannot grade, the rules alone still show the needless risks before the end.
std::vector<Candidate> needless_risks(const Line& line, std::span<const Verdict> verdicts,
                                      SpawnRule rule) {
  constexpr double notable = 0.05;
  std::vector<Candidate> candidates;
  for (std::size_t index = verdicts.size() - std::min(verdicts.size(), lead_up);
       index < verdicts.size(); ++index) {
    if (verdicts[index].grade != Grade::ungraded) continue;
    const double saved = safest(line.position(index).board, verdicts[index].played, rule).second;
    if (saved >= notable) candidates.push_back({index, saved});
  }
  return candidates;
}

}  // namespace

Moment explain_move(const Line& line, std::size_t move, const Verdict& verdict, SpawnRule rule) {
  const Board board = line.position(move - 1).board;
  const bool is_graded = verdict.grade != Grade::ungraded;
  Moment moment{.move = move,
                .played = verdict.played,
                .better = is_graded ? verdict.best : safest(board, verdict.played, rule).first,
                .reasons = {}};
  if (moment.better == moment.played) return moment;
  moment.reasons = reasons_for(board, moment.played, moment.better, rule);
  if (is_graded && moment.reasons.size() < 2) {
    moment.reasons.push_back(say(
        "The coach expects about {2} more points after {1} than after {0}.", name_of(moment.played),
        name_of(moment.better), std::max(std::llround(verdict.points_lost), 1LL)));
  }
  return moment;
}

std::vector<Moment> key_moments(const Line& line, std::span<const Verdict> verdicts,
                                SpawnRule rule) {
  constexpr std::size_t apart = 4;
  auto chosen = needless_risks(line, verdicts, rule);
  if (chosen.empty()) chosen = losses(verdicts, 0, verdicts.size(), Grade::inaccuracy);
  chosen = weightiest(std::move(chosen), most_decisive, apart);

  const Board end = line.position(verdicts.size()).board;
  const bool is_beginners_loss =
      is_over(end) && end.top_tile() < std::max<int>(goal_of(end.size()), 10);
  const auto trouble = is_beginners_loss ? onset(line, verdicts, rule) : std::nullopt;
  if (trouble && std::ranges::count(chosen, *trouble, &Candidate::index) == 0) {
    chosen.push_back({*trouble, 0});
  }
  std::ranges::sort(chosen, {}, &Candidate::index);

  std::vector<Moment> moments;
  for (const Candidate candidate : chosen) {
    moments.push_back(explain_move(line, candidate.index + 1, verdicts[candidate.index], rule));
    moments.back().is_onset = candidate.index == trouble;
  }
  return moments;
}

}  // namespace twenty48
