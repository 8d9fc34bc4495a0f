#include "wasm/exchange.hpp"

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

const char* answer(const Json& json) { return (last_answer = json.text()).c_str(); }

const char* refusal(const Message& why) { return answer(Json::object().add("error", why)); }

}  // namespace twenty48::wasm

// The standard library's own reports of fatal errors would bring printf and file imports with them.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
void std::__libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }
extern "C" void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
