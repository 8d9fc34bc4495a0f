#include "review/key_moments.hpp"

#include <algorithm>
#include <functional>

#include "advice/players.hpp"
#include "advice/risk.hpp"

namespace twenty48 {
namespace {

constexpr std::size_t most_moments = 3;
/// A run of errors this close together counts once.
constexpr std::size_t apart = 6;

constexpr double sound = 0.8;
/// The least gain of a key moment, and of the one that a lost game must have.
constexpr double helpful = 0.22;
constexpr double barely_helpful = 0.05;

/// How much is tried. Counts of moves are for the ending and for the rest, each.
struct Budget {
  std::size_t screened;
  int screening_games;
  std::size_t confirmed;
  int confirming_games;
};

Budget budget_for(bool is_fast) { return is_fast ? Budget{36, 32, 8, 200} : Budget{8, 8, 2, 40}; }

/// The `count` heaviest of the items that pass `is_first`, and as many of the others.
template <typename T>
std::vector<T> heaviest(std::vector<T> items, std::size_t count, auto is_first, auto weight) {
  std::ranges::sort(items, std::greater{}, weight);
  std::array<std::size_t, 2> taken{};
  std::vector<T> chosen;
  for (T& item : items) {
    if (taken[is_first(item) ? 0 : 1]++ < count) chosen.push_back(std::move(item));
  }
  return chosen;
}

std::size_t last_sound_move(const Line& line, std::size_t moves,
                            std::span<const SafetyPoint> safety) {
  if (!is_over(line.position(moves).board)) return moves;
  std::size_t last = moves - std::min(moves, ending_moves);
  for (const auto [move, share] : safety) {
    if (share >= sound) last = std::max(last, move);
  }
  return last;
}

}  // namespace

Message title_of(KeyMoment::Kind kind) {
  const std::array titles{say("A key moment"), say("Where the board broke"),
                          say("How the game was lost"), say("The ending's worst move")};
  return titles[static_cast<std::size_t>(kind)];
}

MomentSearch::MomentSearch(const Coach& coach, const Line& line, std::size_t moves,
                           std::span<const Suspect> suspects, std::span<const SafetyPoint> safety)
    : coach_(coach),
      line_(line),
      moves_(moves),
      last_sound_(last_sound_move(line, moves, safety)),
      is_fast_(has_fast_play_outs(line.position(0).board.size())) {
  suspects_ = heaviest(
      std::vector(suspects.begin(), suspects.end()), budget_for(is_fast_).screened,
      [&](Suspect each) { return is_in_ending(each.move); },
      [&](Suspect each) {
        // On a board that is already lost every move looks grave, and none matters.
        const auto next = std::ranges::lower_bound(safety, each.move, {}, &SafetyPoint::move);
        return std::pair{each.loss * (std::prev(next)->share + 0.15), each.move};
      });
  suspect_count_ = suspects_.size();
}

double MomentSearch::progress() const {
  const auto share = [](std::size_t part, std::size_t whole) {
    return static_cast<double>(part) / static_cast<double>(std::max<std::size_t>(whole, 1));
  };
  return (share(suspect_count_ - suspects_.size(), suspect_count_) +
          share(confirmed_, shortlist_.size())) /
         2;
}

void MomentSearch::step() {
  const Budget budget = budget_for(is_fast_);
  if (suspects_.empty()) {
    // Other tiles than in the screening, whose winners were partly lucky.
    KeyMoment& moment = shortlist_[confirmed_++].moment;
    moment.gain = gain_of(moment, budget.confirming_games, 10);
    return;
  }
  screen(suspects_.back());
  suspects_.pop_back();
  if (!suspects_.empty()) return;
  shortlist_ = heaviest(
      std::move(screened_), budget.confirmed,
      [&](const Candidate& each) { return is_in_ending(each.moment.move); },
      [](const Candidate& each) {
        return std::pair{each.moment.gain + (each.loss / 4), each.moment.move};
      });
}

void MomentSearch::screen(Suspect suspect) {
  const Board board = line_.position(suspect.move - 1).board;
  const Direction played = line_.step(suspect.move - 1).direction;
  const Advice advice = coach_.advise(board);
  const auto& fault = advice.faults[played];
  if (!advice.move || !fault) return;
  KeyMoment moment{.move = suspect.move,
                   .board = board,
                   .played = played,
                   .advice = *advice.move,
                   .finding = *fault};
  moment.gain = gain_of(moment, budget_for(is_fast_).screening_games, 1);
  screened_.push_back({std::move(moment), suspect.loss});
}

double MomentSearch::gain_of(const KeyMoment& moment, int games, std::uint64_t seed) const {
  // A gain that two tastes share is no quirk of either.
  constexpr Player rival{.foresight = 2, .slips = 15, .fall = 0.8, .room = 4};
  double gain = 0;
  for (const Player& player : {casual_player, rival}) {
    const PlayOuts play_outs{.player = player, .games = games / 2, .moves = 100, .seed = seed++};
    gain += safety_after(moment.board, moment.advice, coach_.rule(), play_outs) -
            safety_after(moment.board, moment.played, coach_.rule(), play_outs);
  }
  return gain / 2;
}

std::optional<KeyMoment> MomentSearch::ending() const {
  // On a board too hard for a casual player no move gains much, and the engine's loss decides.
  const auto weight = [](const Candidate& each) {
    return std::pair{each.moment.gain >= barely_helpful ? each.moment.gain : 0, each.loss};
  };
  const Candidate* worst = nullptr;
  for (const Candidate& each : shortlist_) {
    const bool counts = each.moment.gain >= barely_helpful || each.loss >= inaccuracy_share;
    if (counts && is_in_ending(each.moment.move) &&
        (worst == nullptr || weight(each) > weight(*worst))) {
      worst = &each;
    }
  }
  if (worst == nullptr) return std::nullopt;
  KeyMoment moment = worst->moment;
  using enum KeyMoment::Kind;
  moment.kind = moment.move + risk_horizon > moves_ ? fatal
                : moment.gain >= barely_helpful     ? breaking
                                                    : costliest;
  return moment;
}

std::vector<KeyMoment> MomentSearch::moments() const {
  std::vector<KeyMoment> chosen;
  if (auto last = ending()) chosen.push_back(std::move(*last));
  while (chosen.size() < most_moments) {
    const KeyMoment* next = nullptr;
    double most = 0;
    for (const auto& [moment, loss] : shortlist_) {
      double worth = moment.gain >= helpful ? moment.gain : 0;
      if (moment.finding.is_faint) worth /= 2;
      for (const KeyMoment& other : chosen) {
        if (moment.move < other.move + apart && other.move < moment.move + apart) worth = 0;
        // A second example of one pattern teaches less than a first of another.
        if (moment.finding.pattern == other.finding.pattern) worth *= 0.7;
      }
      if (worth <= most) continue;
      most = worth;
      next = &moment;
    }
    if (next == nullptr) break;
    chosen.push_back(*next);
  }
  std::ranges::sort(chosen, {}, &KeyMoment::move);
  return chosen;
}

}  // namespace twenty48
