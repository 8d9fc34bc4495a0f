#include <fmt/format.h>

#include <memory>

#include "cli/failure.hpp"
#include "cli/interrupt.hpp"
#include "cli/networks.hpp"
#include "cli/saved_games.hpp"
#include "review/moments.hpp"
#include "review/summary.hpp"
#include "rules/board_code.hpp"

namespace twenty48::cli {
namespace {

struct Settings {
  std::string file;
  std::uint64_t game = 0;
  std::string weights;
  bool json = false;
};

struct Review {
  const Record& game;
  std::span<const Verdict> verdicts;
  Summary summary;
  std::vector<Moment> moments;
  const char* caveat;
};

/// The coach's sentences may start with the name of a direction.
std::string sentence(const Message& message) {
  std::string text = message.text();
  for (std::size_t place = 0; place < text.size(); ++place) {
    if (place == 0 || (place > 1 && text.compare(place - 2, 2, ". ") == 0)) {
      text[place] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[place])));
    }
  }
  return text;
}

Json json_of(const Review& review, bool cut_off) {
  Json json = game_json(review.game.header, cut_off);
  json["accuracy"] = review.summary.accuracy ? Json(*review.summary.accuracy) : Json();
  json["luck"] = review.summary.luck;
  json["estimate"] = review.caveat != nullptr;
  Json& moments = json["moments"] = Json::array();
  for (const Moment& moment : review.moments) {
    Json reasons = Json::array();
    for (const Message& reason : moment.reasons) reasons.push_back(sentence(reason));
    moments.push_back({{"move", moment.move},
                       {"board", board_code(review.game.line.position(moment.move - 1).board)},
                       {"played", name_of(moment.played)},
                       {"best", name_of(moment.better)},
                       {"onset", moment.is_onset},
                       {"reasons", reasons}});
  }
  Json& grades = json["grades"] = Json::array();
  for (std::size_t index = 0; index < review.verdicts.size(); ++index) {
    const Verdict& verdict = review.verdicts[index];
    if (verdict.grade == Grade::ungraded) continue;
    grades.push_back({{"move", index + 1},
                      {"played", name_of(verdict.played)},
                      {"best", name_of(verdict.best)},
                      {"loss", verdict.loss},
                      {"grade", name_of(verdict.grade)}});
  }
  return json;
}

void print_summary(const Summary& summary) {
  if (!summary.accuracy) {
    print_line("\nNo move could be graded.");
    return;
  }
  print_line("\nAccuracy  " + emphasis(fmt::format("{:.1f}%", *summary.accuracy)));
  print_line(fmt::format("Luck      {} ({:+.1f} standard deviations)\n", summary.luck_in_words(),
                         summary.luck));
  for (const Grade grade : {Grade::best, Grade::good, Grade::inaccuracy, Grade::mistake,
                            Grade::blunder, Grade::forced, Grade::ungraded}) {
    const std::uint64_t count = summary.counts[static_cast<std::size_t>(grade)];
    if (count == 0 && grade == Grade::ungraded) continue;
    print_line(fmt::format("{:<10} {:>9}", name_of(grade), grouped(count)));
  }
}

void print_review(const Review& review) {
  print_game(review.game.header);
  print_summary(review.summary);
  if (review.caveat != nullptr) print_line(fmt::format("Only an estimate: {}.", review.caveat));
  for (const Moment& moment : review.moments) {
    const Grade grade = review.verdicts[moment.move - 1].grade;
    const std::string_view label = moment.is_onset            ? "where the trouble began"
                                   : grade == Grade::ungraded ? "a needless risk"
                                                              : name_of(grade);
    print_line("\n" +
               emphasis(fmt::format("Move {}: {}. Played {}; {} was better.", grouped(moment.move),
                                    label, name_of(moment.played), name_of(moment.better))));
    print_line(drawing_of(review.game.line.position(moment.move - 1).board));
    for (const Message& reason : moment.reasons) print_line(sentence(reason));
  }
}

void review(const Settings& settings) {
  const Import read = read_games(settings.file);
  if (settings.game > read.games.size() || (settings.game == 0 && read.games.size() > 1)) {
    throw Failure(
        fmt::format("choose one of the file's games with --game, from 1 to {}", read.games.size()));
  }
  const Record& game = read.games[std::max<std::uint64_t>(settings.game, 1) - 1];
  const Header& header = game.header;
  Networks networks(settings.weights);
  Engine engine(header.size(), networks.for_size(header.size()));
  Grader grader(engine, game.line, header.at, header.rule);
  catch_interrupts();
  for (ProgressBar bar; !grader.done();) {
    if (interrupted()) return;
    grader.judge_next();
    bar.show(static_cast<double>(grader.verdicts().size()) / static_cast<double>(header.at),
             "reviewing");
  }
  const Review result{game, grader.verdicts(), summarise(grader.verdicts()),
                      key_moments(game.line, grader.verdicts(), header.rule),
                      engine.caveat(header.position.board, header.rule)};
  if (settings.json) {
    print_json(json_of(result, read.cut_off));
  } else {
    print_review(result);
  }
}

}  // namespace

Command review_command() {
  const auto settings = std::make_shared<Settings>();
  return {"review",
          "Grade every move of a saved game, and show where it was lost",
          "  twenty48 review game.t48\n  twenty48 review backup.t48 --game 3 --json",
          {file_argument(settings->file),
           {"--game", &settings->game, "Which game of a backup, counting from 1", "N", {{1, 1e9}}},
           weights_option(settings->weights),
           json_option(settings->json)},
          [settings] { review(*settings); }};
}

}  // namespace twenty48::cli
