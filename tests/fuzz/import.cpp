#include "cli/decode.hpp"
#include "fuzz.hpp"

/// Any file, from its bytes on.
void twenty48::try_input(ByteView input) { insist_on_sound_import(cli::decode_text(input)); }
