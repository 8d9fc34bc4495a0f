#include "wasm/boundary/export.hpp"

#include <cmath>
#include <cstring>
#include <utility>

namespace twenty48::wasm {
namespace {

/// Holds a call's arguments until it starts, and its reply once it ends.
/// Destroying it at exit would link the C allocator, which game.wasm does without.
[[clang::no_destroy]] std::string mailbox;

}  // namespace

/// Makes room for all the arguments of the next call, which the page then writes there.
extern "C" __attribute__((export_name("_reserve"))) char* reserve_arguments(std::size_t size) {
  mailbox.assign(size, '\0');
  return mailbox.data();
}

Arguments::Arguments() : bytes_(std::move(mailbox)), rest_(bytes_) {}

double Arguments::number() {
  double value = 0;
  if (rest_.size() < sizeof value) {
    refuse();
    return 0;
  }
  std::memcpy(&value, rest_.data(), sizeof value);
  rest_.remove_prefix(sizeof value);
  return value;
}

double Arguments::whole_number(double least, double most) {
  const double value = number();
  if (value >= least && value <= most && value == std::floor(value)) return value;
  refuse();
  return least;
}

std::string_view Arguments::text() {
  const auto size = static_cast<std::size_t>(whole_number(0, rest_.size()));
  const std::string_view text = rest_.substr(0, size);
  rest_.remove_prefix(text.size());
  return text;
}

const char* reply(const char* key, const std::string& value) {
  mailbox = json::object({{key, &value}});
  return mailbox.c_str();
}

const char* refusal(const Message& why) { return reply("error", json::message(why)); }

const char* refuse_arguments() { return reply("wrong", "true"); }

}  // namespace twenty48::wasm

// The standard library's own reports of fatal errors would bring printf and file imports with them.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
void std::__libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }
extern "C" void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
