// The exports of game.wasm for one game. A game is a handle, which the page closes when done.

#include "record/format.hpp"
#include "record/link.hpp"
#include "rules/board_code.hpp"
#include "session/daily.hpp"
#include "wasm/exchange.hpp"
#include "wasm/header_json.hpp"

namespace twenty48::wasm {
namespace {

Birth next_birth(double now) {
  std::string id = next_text();
  return {std::move(id), static_cast<std::uint64_t>(now), next_text()};
}

Json state_of(const Session& session) {
  const Header& header = session.header();
  const Line& line = session.record().line;
  return header_json(header)
      .add("rows", header.size().rows)
      .add("columns", header.size().columns)
      .add("cells", header.position.board)
      .add("code", sized_board_code(header.position.board))
      .add("next", session.can_redo() && line.has(header.at)
                       ? name_of(line.step(header.at).direction)
                       : Json())
      .add("goal", value_of(goal_of(header.size())))
      .add("previous", header.previous)
      .add("canUndo", session.can_undo())
      .add("canRedo", session.can_redo())
      .add("undoReturnsTo", session.undo_returns_to())
      .add("idToPutAside", session.id_to_put_aside())
      .add("bestKey", best_key(header.size(), header.rule, header.assisted()))
      .add("plainBestKey", best_key(header.size(), header.rule, false))
      .add("runLength", run_length)
      .add("runs", line.run_count());
}

const char* opened(Session session) {
  const Session* const handle = new Session(std::move(session));
  return answer(Json::object().add("handle", reinterpret_cast<std::uintptr_t>(handle)));
}

const char* answer_turn(const std::optional<Turn>& turn) {
  if (!turn) return answer({});
  const auto motion_json = [](TileMotion motion) {
    return Json::array().push(motion.from).push(motion.to);
  };
  return answer(Json::object()
                    .add("direction", name_of(turn->direction))
                    .add("motions", Json::array(turn->motions, motion_json))
                    .add("merges", Json::array(turn->merges, [](Score value) { return value; }))
                    .add("spawn", turn->spawn.cell)
                    .add("gained", turn->gained)
                    .add("won", turn->won));
}

}  // namespace

/// Texts: id, previous id, size, spawn rule. The id is also the seed.
TWENTY48_EXPORT(begin_random)(double now)->const char* {
  const Birth birth = next_birth(now);
  const Size size = parse_size(next_text()).value_or(Size{});
  const SpawnRule rule = parse_spawn_rule(next_text()).value_or(SpawnRule::standard);
  return opened(Session::from_seed(birth, birth.id, size, rule, Origin::random));
}

/// Texts: id, previous id, date.
TWENTY48_EXPORT(begin_daily)(double now, bool is_first_attempt)->const char* {
  const Birth birth = next_birth(now);
  return opened(daily_game(birth, next_text(), is_first_attempt));
}

/// Texts: id, previous id, fragment. Null for a link to a whole game, which the importer reads.
TWENTY48_EXPORT(begin_link)(double now)->const char* {
  const Birth birth = next_birth(now);
  const auto link = read_link(next_text());
  if (!link) return refusal(link.error());
  if (const auto* seed = std::get_if<SeedLink>(&*link)) {
    return opened(Session::from_seed(birth, seed->seed, seed->size, seed->rule, Origin::seed));
  }
  const auto* board = std::get_if<BoardLink>(&*link);
  return board != nullptr ? opened(Session::from_position(birth, {board->board}, board->rule))
                          : answer({});
}

/// Texts: id, previous id. Starts where `game` stands, as a position with no past.
TWENTY48_EXPORT(begin_salvage)(const Session* game, double now)->const char* {
  return opened(
      Session::from_position(next_birth(now), game->header().position, game->header().rule));
}

/// Texts: id, previous id.
TWENTY48_EXPORT(begin_retry)(const Session* game, double now)->const char* {
  return opened(Session::retry(next_birth(now), game->record(), game->header().at));
}

/// Text: a stored header. The runs follow through `receive`.
TWENTY48_EXPORT(open_stored)()->const char* {
  const std::string text = next_text();
  const auto header = read_header(text);
  if (!header)
    return answer(Json::object().add("error", header.error()).add("newer", is_newer_format(text)));
  return opened(Session({*header, Line::awaiting(header->moves)}));
}

TWENTY48_EXPORT(has_run)(const Session* game, std::size_t index)->const char* {
  return answer(game->record().line.has(index * run_length));
}

/// Text: a stored run.
TWENTY48_EXPORT(receive)(Session* game, std::size_t index)->const char* {
  const std::string text = next_text();
  auto run = read_run(Fields(text).value(), game->header().size(), index);
  const auto received = run ? game->receive(index, std::move(*run)) : std::unexpected(run.error());
  return received ? answer({}) : refusal(received.error());
}

TWENTY48_EXPORT(copy)(const Session* game)->const char* { return opened(*game); }

TWENTY48_EXPORT(release)(const Session* game)->const char* {
  delete game;
  return answer({});
}

TWENTY48_EXPORT(state)(const Session* game)->const char* { return answer(state_of(*game)); }

TWENTY48_EXPORT(move)(Session* game, Direction direction, double now)->const char* {
  return answer_turn(game->move(direction, static_cast<std::uint64_t>(now)));
}

TWENTY48_EXPORT(redo)(Session* game, double now)->const char* {
  return answer_turn(game->redo(static_cast<std::uint64_t>(now)));
}

TWENTY48_EXPORT(undo)(Session* game, double now)->const char* {
  return answer(game->undo(static_cast<std::uint64_t>(now)));
}

TWENTY48_EXPORT(seek)(Session* game, std::size_t move)->const char* {
  game->seek(move);
  return answer({});
}

TWENTY48_EXPORT(would_drop_line)(const Session* game, Direction direction)->const char* {
  return answer(game->would_drop_line(direction));
}

TWENTY48_EXPORT(note_hint)(Session* game)->const char* {
  game->note_hint();
  return answer({});
}

/// Text: the new id.
TWENTY48_EXPORT(give_id)(Session* game)->const char* {
  game->rename(next_text());
  return answer({});
}

TWENTY48_EXPORT(take_changes)(Session* game)->const char* { return answer(game->take_changes()); }

/// The header and the runs from `first` to before `last`, as they are stored. A run that has
/// not been received is null.
TWENTY48_EXPORT(pieces)(const Session* game, std::size_t first, std::size_t last)->const char* {
  Json runs = Json::array();
  const Line& line = game->record().line;
  for (; first < last; ++first)
    runs.push(line.has(first * run_length) ? write_run(line.run(first)) : Json());
  return answer(Json::object().add("header", write_header(game->header())).add("runs", runs));
}

/// Text: the game's record. Answers with the fragments that share it; null where one does not
/// apply.
TWENTY48_EXPORT(links)(const Session* game)->const char* {
  const Header& header = game->header();
  const auto whole = write_game_link(next_text());
  return answer(Json::object()
                    .add("seed", header.counts()
                                     ? write_link(SeedLink{header.seed, header.size(), header.rule})
                                     : Json())
                    .add("position", write_link(BoardLink{header.position.board, header.rule}))
                    .add("game", whole ? *whole : Json()));
}

}  // namespace twenty48::wasm
