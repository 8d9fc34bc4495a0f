#include "review/reviewer.hpp"

#include <algorithm>

#include "advice/players.hpp"

namespace twenty48 {
namespace {

/// Games on large boards run to millions of moves, and their early ones decide nothing.
constexpr std::size_t most_ungraded_moves = 3000;

/// Whether the safety graph has a point after this many moves. The end has more of them.
bool is_sampled(std::size_t move, std::size_t moves, Size size) {
  const bool is_fast = has_fast_play_outs(size);
  if (move + ending_moves >= moves) return (moves - move) % (is_fast ? 3 : 10) == 0 || move == 0;
  const std::size_t stride =
      is_fast ? std::max(std::clamp<std::size_t>(moves / 120, 3, 40), moves / 2000)
              : std::max<std::size_t>(moves / 20, 10);
  return move % stride == 0;
}

}  // namespace

Reviewer::Reviewer(Engine& engine, const Line& line, std::size_t moves, SpawnRule rule)
    : coach_(engine, rule),
      line_(line),
      moves_(moves),
      grader_(engine, line, moves, rule),
      top_(line.position(0).board.top_tile()) {
  note_position(line.position(0).board, 0);
}

double Reviewer::progress() const {
  const double reading = moves_ > 2000 ? 0.9 : 0.6;
  if (search_) return reading + ((1 - reading) * search_->progress());
  return reading * static_cast<double>(grader_.verdicts().size()) / static_cast<double>(moves_ + 1);
}

void Reviewer::step() {
  if (!grader_.done()) {
    read_move();
  } else if (!search_) {
    search_.emplace(coach_, line_, moves_, suspects_, review_.safety);
  } else {
    search_->step();
  }
}

void Reviewer::read_move() {
  const Board board = grader_.position().board;
  const Verdict& verdict = grader_.judge_next();
  const std::size_t move = grader_.verdicts().size();
  if (verdict.grade != Grade::ungraded || move + most_ungraded_moves > moves_) {
    note_fault(board, move, verdict);
  }
  corner_use_.count(board);
  note_position(grader_.position().board, move);
}

void Reviewer::note_fault(const Board& board, std::size_t move, const Verdict& verdict) {
  // Where the review's deeper search clears a move, no doubt is cast on it.
  const bool is_graded = verdict.grade != Grade::ungraded;
  const double loss = is_graded ? verdict.harm : coach_.loss_at_a_glance(board, verdict.played);
  if (loss < worse_share) return;
  suspects_.push_back({move, loss});
  if (const auto warning = coach_.warning(board, verdict.played)) {
    review_.slips.push_back({move, *warning, loss});
  }
}

void Reviewer::note_position(const Board& board, std::size_t move) {
  if (board.top_tile() > top_) {
    top_ = board.top_tile();
    if (top_ + 3 >= goal_of(board.size())) review_.milestones.push_back({move, top_});
  }
  if (!is_sampled(move, moves_, board.size())) return;
  const PlayOuts play_outs{.player = steady_player,
                           .games = has_fast_play_outs(board.size()) ? 40 : 12};
  review_.safety.push_back({move, safety(board, coach_.rule(), play_outs)});
}

Review Reviewer::result() const {
  Review review = review_;
  review.verdicts.assign(grader_.verdicts().begin(), grader_.verdicts().end());
  review.summary = summarise(review.verdicts);
  if (search_) review.moments = search_->moments();
  review.lesson = lesson_from(review.moments, review.slips, corner_use_);
  return review;
}

Review review_of(Engine& engine, const Line& line, std::size_t moves, SpawnRule rule) {
  Reviewer reviewer(engine, line, moves, rule);
  while (!reviewer.done()) reviewer.step();
  return reviewer.result();
}

}  // namespace twenty48
