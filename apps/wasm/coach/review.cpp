// The exports of coach.wasm for a review, which the page asks for in steps.

#include "record/format.hpp"
#include "review/reviewer.hpp"
#include "wasm/coach/coach.hpp"
#include "wasm/coach/findings.hpp"

namespace twenty48::wasm {
namespace {

struct Reviewing {
  Record game;
  const char* caveat;
  Reviewer reviewer;

  Reviewing(Engine& engine, Record record)
      : game(std::move(record)),
        caveat(engine.caveat(game.header.position.board, game.header.rule)),
        reviewer(engine, game.line, game.header.at, game.header.rule) {}
};

}  // namespace

template <>
inline constexpr auto handle_name<Reviewing> = TypeText("review");

namespace {

auto describe_moment(const KeyMoment& moment) {
  return object(field<"move">(moment.move), field<"title">(title_of(moment.kind)),
                field<"isEnding">(moment.kind != KeyMoment::Kind::slip),
                field<"board">(sized_board_code(moment.board)), field<"played">(moment.played),
                field<"advice">(moment.advice), field<"pattern">(moment.finding.pattern));
}

auto describe_lesson(const Lesson& lesson) {
  return object(field<"pattern">(lesson.pattern), field<"text">(lesson.text()),
                field<"rule">(rule_of(lesson.pattern)), field<"evidence">(lesson.evidence));
}

Result<std::unique_ptr<Reviewing>> review_begin(Coach& coach, std::string_view record) {
  Fields fields(record);
  auto read = read_record(fields);
  if (!read) return std::unexpected(read.error());
  return std::make_unique<Reviewing>(coach.engine, std::move(read->record));
}

/// Works for about this long.
auto review_step(Reviewing& reviewing, double milliseconds) {
  Reviewer& reviewer = reviewing.reviewer;
  for (const StopCheck is_late = after(milliseconds); !reviewer.done() && !is_late();)
    reviewer.step();
  return object(field<"progress">(reviewer.progress()), field<"done">(reviewer.done()));
}

auto review_finish(const Reviewing& reviewing) {
  const Review review = reviewing.reviewer.result();
  const Summary& summary = review.summary;
  const auto count = [&](Grade grade) { return summary.counts[static_cast<std::size_t>(grade)]; };
  const auto slip = [](const Slip& each) {
    return object(field<"move">(each.move), field<"finding">(describe_finding(each.finding)));
  };
  const auto milestone = [](Milestone each) {
    return object(field<"move">(each.move), field<"tile">(value_of(each.tile)));
  };
  return object(field<"lesson">(review.lesson.transform(describe_lesson)),
                field<"moments">(array(review.moments, describe_moment)),
                field<"slips">(array(review.slips, slip)),
                field<"safety">(array(
                    review.safety, [](SafetyPoint each) { return tuple(each.move, each.share); })),
                field<"milestones">(array(review.milestones, milestone)),
                field<"accuracy">(summary.accuracy), field<"mistakes">(count(Grade::mistake)),
                field<"blunders">(count(Grade::blunder)), field<"luck">(summary.luck_in_words()),
                field<"caveat">(describe_caveat(reviewing.caveat)));
}

void review_release(const Reviewing& reviewing) { delete &reviewing; }

}  // namespace

TWENTY48_EXPORT(review_begin);
TWENTY48_EXPORT(review_step);
TWENTY48_EXPORT(review_finish);
TWENTY48_EXPORT(review_release);

}  // namespace twenty48::wasm
