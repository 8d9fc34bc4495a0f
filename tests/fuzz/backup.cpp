#include "fuzz.hpp"

void twenty48::try_input(ByteView input) {
  insist_on_sound_import(bytes_of(write_backup_header(3, {}) + std::string(as_text(input))));
}
