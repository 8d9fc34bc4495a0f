#pragma once

#include "record/record.hpp"
#include "rules/board_code.hpp"
#include "rules/slide.hpp"
#include "wasm/exchange.hpp"

namespace twenty48::wasm {

/// What the page calls a game's summary.
inline Json header_json(const Header& header) {
  return Json::object()
      .add("id", header.id)
      .add("size", size_code(header.size()))
      .add("rule", name_of(header.rule))
      .add("origin", name_of(header.origin))
      .add("score", header.position.score)
      .add("top", value_of(header.position.board.top_tile()))
      .add("at", header.at)
      .add("moves", header.moves)
      .add("time", header.time)
      .add("updated", header.updated)
      .add("over", is_over(header.position.board))
      .add("unplayed", header.is_unplayed())
      .add("assisted", header.assisted())
      .add("counts", header.counts());
}

}  // namespace twenty48::wasm
