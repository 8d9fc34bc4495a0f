// The exports of coach.wasm for the second 4x4 weights file, which only late boards need.

#include "engine/weights_file.hpp"
#include "wasm/coach/coach.hpp"

namespace twenty48::wasm {
namespace {

bool needs_formations(Coach& coach, const Board& board) {
  return coach.engine.needs_formations(board);
}

/// Takes the name of the file and its bytes.
Result<bool> add_formations(Coach& coach, std::string_view name, ByteView file) {
  auto read = read_weights(file);
  if (!read) return std::unexpected(read.error());
  if (!coach.network || !read->shape.is_for_formations() ||
      !name.ends_with(weights_name(read->shape, read->checksum))) {
    return fail("the weights are damaged or cut off");
  }
  coach.network->formations = std::make_unique<Network>(std::move(*read));
  coach.engine = Engine(coach.network->shape.size, &*coach.network);
  return true;
}

}  // namespace

TWENTY48_EXPORT(needs_formations);
TWENTY48_EXPORT(add_formations);

}  // namespace twenty48::wasm
