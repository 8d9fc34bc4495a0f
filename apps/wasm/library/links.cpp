// The export of library.wasm that shares a game.

#include "record/format.hpp"
#include "record/link.hpp"
#include "wasm/boundary/export.hpp"

namespace twenty48::wasm {
namespace {

/// The fragments that share a record; null where one does not apply.
auto links(const std::string& record) {
  return read_header(record).transform([&](const Header& header) {
    const auto seed = only_if(header.counts(), [&] {
      return write_link(SeedLink{header.seed, header.size(), header.rule});
    });
    return object(field<"seed">(seed),
                  field<"position">(write_link(BoardLink{header.position.board, header.rule})),
                  field<"game">(write_game_link(record)));
  });
}

}  // namespace

TWENTY48_EXPORT(links);

}  // namespace twenty48::wasm
