#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

#include "rules/board.hpp"
#include "rules/message.hpp"

namespace twenty48::wasm {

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

}  // namespace twenty48::wasm
