#pragma once

#include <string>

#include "wasm/json.hpp"

/// How the page and a module talk. Numbers are an export's own parameters. Texts go in beforehand,
/// one `argument` call each, and come out through `next_text`. The answer is a JSON string.
#define TWENTY48_EXPORT(name) extern "C" __attribute__((export_name(#name))) auto name

namespace twenty48::wasm {

/// The next text that the page passed, in order.
std::string next_text();

/// Keeps the answer until the next one, and returns it as a C string.
const char* answer(const Json& json);
const char* refusal(const Message& why);

}  // namespace twenty48::wasm
