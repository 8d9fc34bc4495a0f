#include "fuzz.hpp"

void twenty48::try_input(ByteView input) { insist_on_sound_import(input); }
