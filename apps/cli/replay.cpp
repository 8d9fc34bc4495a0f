#include <memory>

#include "cli/saved_games.hpp"

namespace twenty48::cli {
namespace {

struct Settings {
  std::string file;
  bool json = false;
};

void replay(const Settings& settings) {
  const Import read = read_games(settings.file);
  if (!settings.json) {
    for (const Record& game : read.games) print_game(game.header);
    return;
  }
  // The top level always describes one game: in a backup, the last.
  std::string json = game_json(read.games.back().header, read.cut_off).dump();
  if (read.is_backup || read.games.size() > 1) {
    // Joined as text, because a tree of all the games would take ten times the memory.
    json.back() = ',';
    json += R"("games":[)";
    for (const Record& game : read.games) {
      const bool is_last = &game == &read.games.back();
      json += game_json(game.header, read.cut_off && is_last).dump() + (is_last ? "]}" : ",");
    }
  }
  print_line(json);
}

}  // namespace

Command replay_command() {
  const auto settings = std::make_shared<Settings>();
  return {"replay",
          "Check a saved game move by move",
          "  twenty48 replay game.t48\n  twenty48 replay - --json < game.vrs",
          {file_argument(settings->file), json_option(settings->json)},
          [settings] { replay(*settings); }};
}

}  // namespace twenty48::cli
