#include "wasm/boundary/json.hpp"

#include <cmath>

namespace twenty48::wasm::json {

std::string quoted(std::string_view text) {
  std::string result = "\"";
  for (const char letter : text) {
    const auto byte = static_cast<std::uint8_t>(letter);
    if (byte < 0x20 || letter == '"' || letter == '\\') {
      result += "\\u00";
      result += static_cast<char>('0' + (byte / 16));
      result += "0123456789abcdef"[byte % 16];
    } else {
      result += letter;
    }
  }
  result += '"';
  return result;
}

std::string number(double value) {
  if (!std::isfinite(value)) return "null";
  std::string text = value < 0 ? "-" : "";
  double size = std::abs(value);
  // A double holds whole numbers exactly up to 2^53, which leaves no room for decimals past 10^9.
  const bool has_decimals = size < 1e9 && size != std::floor(size);
  if (has_decimals) size = std::nearbyint(size * 1e6);
  text += decimal(static_cast<std::uint64_t>(size));
  if (has_decimals) text += "e-6";
  return text;
}

std::string message(const Message& words) {
  std::string values = "[]";
  for (const Message& value : words.arguments) {
    push(values, *value.pattern == '\0' ? quoted(value.verbatim) : message(value));
  }
  const std::string pattern = quoted(words.pattern);
  return object({{"pattern", &pattern}, {"values", &values}});
}

void push(std::string& array, std::string_view item) {
  const char closing = array.back();
  array.pop_back();
  if (array.size() > 1) array += ',';
  array += item;
  array += closing;
}

std::string object(std::initializer_list<Member> members) {
  std::string result = "{";
  for (const auto& [key, value] : members) {
    result.append(result.size() > 1 ? ",\"" : "\"").append(key).append("\":").append(*value);
  }
  result += '}';
  return result;
}

}  // namespace twenty48::wasm::json
