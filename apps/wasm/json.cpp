#include "wasm/json.hpp"

#include <cmath>

namespace twenty48::wasm {

Json::Json(std::string_view text) : text_("\"") {
  for (const char letter : text) {
    const auto byte = static_cast<std::uint8_t>(letter);
    if (byte < 0x20 || letter == '"' || letter == '\\') {
      text_.append("\\u00").append(
          {static_cast<char>('0' + (byte / 16)), "0123456789abcdef"[byte % 16]});
    } else {
      text_ += letter;
    }
  }
  text_ += '"';
}

Json::Json(const Message& message) : Json(object()) {
  add("pattern", message.pattern);
  add("values", array(message.arguments, [](const Message& value) {
        return *value.pattern == '\0' ? Json(value.verbatim) : Json(value);
      }));
}

Json::Json(const Board& board) : Json(array(board.tiles(), value_of)) {}

Json Json::fixed(double number, int decimals) {
  double scaled = std::abs(number);
  for (int place = 0; place < decimals; ++place) scaled *= 10;
  const std::string digits = decimal(static_cast<std::uint64_t>(std::llround(scaled)));
  return raw((number < 0 ? "-" : "") + digits + (decimals > 0 ? "e-" + decimal(decimals) : ""));
}

Json Json::raw(std::string text) {
  Json json;
  json.text_ = std::move(text);
  return json;
}

void Json::insert(std::string_view member) {
  const char closing = text_.back();
  text_.pop_back();
  if (text_.size() > 1) text_ += ',';
  text_.append(member) += closing;
}

Json& Json::add(std::string_view key, const Json& value) {
  insert(Json(key).text_.append(":").append(value.text_));
  return *this;
}

Json& Json::push(const Json& value) {
  insert(value.text_);
  return *this;
}

}  // namespace twenty48::wasm
