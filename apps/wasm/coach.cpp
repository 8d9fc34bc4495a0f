// The exports of coach.wasm for the engine and the review.

#include <memory>
#include <optional>

#include "engine/bench_games.hpp"
#include "engine/weights_file.hpp"
#include "record/format.hpp"
#include "review/moments.hpp"
#include "review/summary.hpp"
#include "review/tries.hpp"
#include "rules/board_code.hpp"
#include "wasm/exchange.hpp"

/// Milliseconds, from any fixed start.
extern "C" __attribute__((import_module("page"), import_name("now"))) double page_now();

namespace twenty48::wasm {
namespace {

/// One size is served at a time, so that a phone holds only one network.
struct Coach {
  std::optional<Network> network;
  Engine engine;

  Coach(Size size, std::optional<Network> loaded)
      : network(std::move(loaded)), engine(size, network ? &*network : nullptr) {}
};

struct Review {
  Record game;
  Grader grader;

  Review(Engine& engine, Record record)
      : game(std::move(record)), grader(engine, game.line, game.header.at, game.header.rule) {}
};

std::unique_ptr<Coach> coach;
std::unique_ptr<Review> review;

/// The page passes only boards and rules that game.wasm wrote.
Board next_board() { return parse_board_code(next_text()).value_or(Board{}); }
SpawnRule next_rule() { return parse_spawn_rule(next_text()).value_or(SpawnRule::standard); }
Size next_size() { return parse_size(next_text()).value_or(Size{}); }

StopCheck after(double milliseconds) {
  return [end = page_now() + milliseconds] { return page_now() >= end; };
}

Json caveat_json(const char* caveat) { return caveat != nullptr ? Json(say(caveat)) : Json(); }

Json moment_json(const Moment& moment) {
  return Json::object()
      .add("move", moment.move)
      .add("played", name_of(moment.played))
      .add("better", name_of(moment.better))
      .add("onset", moment.is_onset)
      .add("reasons", Json::array(moment.reasons, [](const Message& reason) { return reason; }));
}

}  // namespace

/// Text: size. Answers with the size of the network that it needs, or null.
TWENTY48_EXPORT(network_for)()->const char* {
  const auto shape = shape_for(next_size());
  return answer(shape ? size_code(shape->size) : Json());
}

/// Texts: size, the name of its weights file, and the file; both empty where it needs none.
TWENTY48_EXPORT(prepare)()->const char* {
  const Size size = next_size();
  const std::string name = next_text();
  const std::string file = next_text();
  review.reset();
  coach.reset();
  std::optional<Network> network;
  if (!name.empty()) {
    auto read = read_weights(bytes_of(file));
    if (!read) return refusal(read.error());
    if (!name.ends_with(weights_name(read->shape.size, read->checksum))) {
      return refusal(say("the weights are damaged or cut off"));
    }
    network = std::move(*read);
  }
  coach = std::make_unique<Coach>(size, std::move(network));
  return answer({});
}

/// Texts: board, spawn rule.
TWENTY48_EXPORT(hint)(int depth, double milliseconds)->const char* {
  const Board board = next_board();
  const Analysis analysis = coach->engine.analyse(board, next_rule(), {depth, after(milliseconds)});
  Json values = Json::object();
  for (const Direction direction : directions) {
    const auto& move = analysis.moves[direction];
    values.add(name_of(direction), move ? Json::fixed(move->value, 2) : Json());
  }
  return answer(Json::object()
                    .add("best", analysis.best ? name_of(*analysis.best) : Json())
                    .add("values", values)
                    .add("caveat", caveat_json(analysis.caveat)));
}

/// Texts: board, spawn rule.
TWENTY48_EXPORT(compare)(Direction first, Direction second)->const char* {
  const Board board = next_board();
  return answer(compare_tries(coach->engine, board, first, second, next_rule()));
}

/// Texts: board, spawn rule. Explains any one move, as `review_finish` does the key ones.
TWENTY48_EXPORT(explain)(Direction played)->const char* {
  const Board board = next_board();
  const SpawnRule rule = next_rule();
  return answer(
      moment_json(explain_move(Line({board}), 1, judge(coach->engine, board, played, rule), rule)));
}

/// Text: a record.
TWENTY48_EXPORT(review_begin)()->const char* {
  const std::string text = next_text();
  Fields fields(text);
  auto read = read_record(fields);
  if (!read) return refusal(read.error());
  review = std::make_unique<Review>(coach->engine, std::move(read->record));
  return answer({});
}

/// Judges moves for about this long. For each: its grade, its loss and the final score expected.
TWENTY48_EXPORT(review_step)(double milliseconds)->const char* {
  constexpr int most_in_one_answer = 2000;
  Grader& grader = review->grader;
  Json moves = Json::array();
  const StopCheck is_late = after(milliseconds);
  for (int count = 0; count < most_in_one_answer && !grader.done() && !is_late(); ++count) {
    const auto score = static_cast<double>(grader.position().score);
    const Verdict& verdict = grader.judge_next();
    moves.push(Json::array()
                   .push(name_of(verdict.grade))
                   .push(Json::fixed(verdict.loss, 4))
                   .push(Json::fixed(score + verdict.prospects, 0)));
  }
  return answer(Json::object().add("moves", moves).add("done", grader.done()));
}

TWENTY48_EXPORT(review_finish)()->const char* {
  const std::unique_ptr<Review> finished = std::move(review);
  const auto& [header, line] = finished->game;
  const auto verdicts = finished->grader.verdicts();
  const Summary summary = summarise(verdicts);
  return answer(
      Json::object()
          .add("accuracy", summary.accuracy ? Json::fixed(*summary.accuracy, 1) : Json())
          .add("luck", summary.luck_in_words())
          .add("caveat", caveat_json(coach->engine.caveat(header.position.board, header.rule)))
          .add("moments", Json::array(key_moments(line, verdicts, header.rule), moment_json)));
}

/// The work of `twenty48 bench`, after `prepare` for 4x4.
TWENTY48_EXPORT(bench)(int depth)->const char* {
  const BenchResult result = play_bench_games(coach->engine, depth);
  return answer(
      Json::object().add("moves", result.moves).add("signature", decimal(result.signature)));
}

}  // namespace twenty48::wasm
