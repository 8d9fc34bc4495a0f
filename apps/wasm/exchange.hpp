#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

#include "rules/board.hpp"
#include "rules/message.hpp"

/// How the page and a module talk. Numbers are an export's own parameters. Texts go in beforehand,
/// one `argument` call each, and come out through `next_text`. The answer is a JSON string.
#define TWENTY48_EXPORT(name) extern "C" __attribute__((export_name(#name))) auto name

namespace twenty48::wasm {

/// The next text that the page passed, in order.
std::string next_text();

/// JSON text. The module that loads first has no room for a JSON library.
class Json {
 public:
  Json() : text_("null") {}
  Json(bool flag) : text_(flag ? "true" : "false") {}
  Json(std::integral auto number) : text_(decimal(static_cast<std::uint64_t>(number))) {}
  Json(std::string_view text);
  Json(const char* text) : Json(std::string_view(text)) {}
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const Message& message);
  /// The tiles' values, row by row.
  Json(const Board& board);

  static Json object() { return raw("{}"); }
  static Json array() { return raw("[]"); }
  static Json fixed(double number, int decimals);

  static Json array(const auto& items, auto to_json) {
    Json result = array();
    for (const auto& item : items) result.push(to_json(item));
    return result;
  }

  Json& add(std::string_view key, const Json& value);
  Json& push(const Json& value);

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  static Json raw(std::string text);
  void insert(std::string_view member);

  std::string text_;
};

/// Keeps the answer until the next one, and returns it as a C string.
const char* answer(const Json& json);
const char* refusal(const Message& why);

}  // namespace twenty48::wasm
