// The exports of coach.wasm for the engine and the review.

#include "wasm/coach/coach.hpp"

#include "engine/bench_games.hpp"
#include "engine/weights_file.hpp"
#include "record/format.hpp"
#include "review/moments.hpp"
#include "review/summary.hpp"
#include "review/tries.hpp"

namespace twenty48::wasm {
namespace {

struct Review {
  Engine& engine;
  Record game;
  Grader grader;

  Review(Engine& used, Record record)
      : engine(used),
        game(std::move(record)),
        grader(engine, game.line, game.header.at, game.header.rule) {}
};

}  // namespace

template <>
inline constexpr auto handle_name<Review> = TypeText("review");

namespace {

auto describe_caveat(const char* caveat) {
  return only_if(caveat != nullptr, [&] { return say(caveat); });
}

auto describe(const Moment& moment) {
  return object(field<"move">(moment.move), field<"played">(moment.played),
                field<"better">(moment.better), field<"onset">(moment.is_onset),
                field<"reasons">(moment.reasons));
}

/// The size of the network that `size` needs, or null.
auto network_for(Size size) {
  return shape_for(size).transform([](const Shape& shape) { return shape.size; });
}

/// Takes the name of the weights file and its bytes; both are empty where the size needs none.
Result<std::unique_ptr<Coach>> new_coach(Size size, std::string_view name, ByteView file) {
  if (name.empty()) return std::make_unique<Coach>(size, std::nullopt);
  auto read = read_weights(file);
  if (!read) return std::unexpected(read.error());
  if (!name.ends_with(weights_name(read->shape.size, read->checksum))) {
    return fail("the weights are damaged or cut off");
  }
  return std::make_unique<Coach>(size, std::move(*read));
}

auto hint(Coach& coach, const Board& board, SpawnRule rule, int depth, double milliseconds) {
  const Analysis analysis = coach.engine.analyse(board, rule, {depth, after(milliseconds)});
  const auto value = [&](Direction direction) {
    return analysis.moves[direction].transform([](const MoveValue& move) { return move.value; });
  };
  const auto values =
      object(field<"left">(value(Direction::left)), field<"right">(value(Direction::right)),
             field<"up">(value(Direction::up)), field<"down">(value(Direction::down)));
  return object(field<"best">(analysis.best), field<"values">(values),
                field<"caveat">(describe_caveat(analysis.caveat)));
}

Message compare(Coach& coach, const Board& board, SpawnRule rule, Direction first,
                Direction second) {
  return compare_tries(coach.engine, board, first, second, rule);
}

/// Explains any one move, as `review_finish` does the key ones.
auto explain(Coach& coach, const Board& board, SpawnRule rule, Direction played) {
  return describe(explain_move(Line({board}), 1, judge(coach.engine, board, played, rule), rule));
}

Result<std::unique_ptr<Review>> review_begin(Coach& coach, std::string_view record) {
  Fields fields(record);
  auto read = read_record(fields);
  if (!read) return std::unexpected(read.error());
  return std::make_unique<Review>(coach.engine, std::move(read->record));
}

/// Judges moves for about this long. For each: its grade, its loss and the final score expected.
auto review_step(Review& review, double milliseconds) {
  constexpr std::size_t most_in_one_answer = 2000;
  Grader& grader = review.grader;
  std::vector<decltype(tuple(Grade{}, 0.0, 0.0))> moves;
  const StopCheck is_late = after(milliseconds);
  while (moves.size() < most_in_one_answer && !grader.done() && !is_late()) {
    const auto score = static_cast<double>(grader.position().score);
    const Verdict& verdict = grader.judge_next();
    moves.push_back(tuple(verdict.grade, verdict.loss, score + verdict.prospects));
  }
  return object(field<"moves">(moves), field<"done">(grader.done()));
}

auto review_finish(Review& review) {
  const auto& [header, line] = review.game;
  const auto verdicts = review.grader.verdicts();
  const Summary summary = summarise(verdicts);
  return object(
      field<"accuracy">(summary.accuracy), field<"luck">(summary.luck_in_words()),
      field<"caveat">(describe_caveat(review.engine.caveat(header.position.board, header.rule))),
      field<"moments">(array(key_moments(line, verdicts, header.rule), describe)));
}

void review_release(const Review& review) { delete &review; }

/// The work of `twenty48 bench`, on 4x4.
auto bench(Coach& coach, int depth) {
  const BenchResult result = play_bench_games(coach.engine, depth);
  return object(field<"moves">(result.moves), field<"signature">(decimal(result.signature)));
}

}  // namespace

TWENTY48_EXPORT(network_for);
TWENTY48_EXPORT(new_coach);
TWENTY48_EXPORT(hint);
TWENTY48_EXPORT(compare);
TWENTY48_EXPORT(explain);
TWENTY48_EXPORT(review_begin);
TWENTY48_EXPORT(review_step);
TWENTY48_EXPORT(review_finish);
TWENTY48_EXPORT(review_release);
TWENTY48_EXPORT(bench);

}  // namespace twenty48::wasm
