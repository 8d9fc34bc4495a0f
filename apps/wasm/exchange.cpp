#include "wasm/exchange.hpp"

#include <cmath>
#include <vector>

namespace twenty48::wasm {
namespace {

std::vector<std::string> texts;
std::string last_answer;

}  // namespace

/// Makes room for a text, which the page then fills.
TWENTY48_EXPORT(argument)(std::size_t size)->char* { return texts.emplace_back(size, '\0').data(); }

std::string next_text() {
  std::string text = std::move(texts.front());
  texts.erase(texts.begin());
  return text;
}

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
  add("values", array(message.arguments, [](const std::string& text) { return Json(text); }));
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

const char* answer(const Json& json) { return (last_answer = json.text()).c_str(); }

const char* refusal(const Message& why) { return answer(Json::object().add("error", why)); }

}  // namespace twenty48::wasm

// The standard library's own reports of fatal errors would bring printf and file imports with them.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
void std::__libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }
extern "C" void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
