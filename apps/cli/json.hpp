#pragma once

#include <nlohmann/json.hpp>

#include "cli/terminal.hpp"

namespace twenty48::cli {

using Json = nlohmann::ordered_json;

/// One line, with no character that a terminal would act on.
inline void print_json(const Json& json) {
  print_line(json.dump(-1, ' ', true, Json::error_handler_t::replace));
}

}  // namespace twenty48::cli
