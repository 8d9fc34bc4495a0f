// The exports of coach.wasm  for the engine.

#include "wasm/coach/coach.hpp"

#include "engine/bench_games.hpp"
#include "engine/weights_file.hpp"

namespace twenty48::wasm {
namespace {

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

/// The engine's own move, for autoplay.
auto hint(Coach& coach, const Board& board, SpawnRule rule, int depth, double milliseconds) {
  return object(
      field<"best">(coach.engine.analyse(board, rule, {depth, after(milliseconds)}).best));
}

/// The work of `twenty48 bench`, on 4x4.
auto bench(Coach& coach, int depth) {
  const BenchResult result = play_bench_games(coach.engine, depth);
  return object(field<"moves">(result.moves), field<"signature">(decimal(result.signature)));
}

}  // namespace

TWENTY48_EXPORT(network_for);
TWENTY48_EXPORT(new_coach);
TWENTY48_EXPORT(hint);
TWENTY48_EXPORT(bench);

}  // namespace twenty48::wasm
