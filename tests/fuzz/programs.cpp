#include "../core/next_replays.hpp"
#include "fuzz.hpp"

/// A right checksum, or a first object, lets the input through to the readers of moves.
void twenty48::try_input(ByteView input) {
  insist_on_sound_import(next_replay_of(input));
  insist_on_sound_import(
      R"({"type":"org.andstatus.game2048:GameRecord:2","finalBoard":{"plyNumber":99,"pieces":[0,4,1,0]}})" +
      std::string(as_text(input)));
}
