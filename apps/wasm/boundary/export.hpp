#pragma once

#include <tuple>

#include "wasm/boundary/arguments.hpp"

/// Offers a plain function to the page, under its own name. That function is the export's only
/// declaration: the build reads its TypeScript signature out of the compiled file.
///
/// It may take numbers, flags, strings, bytes, named enumerations, sizes and boards by their codes,
/// vectors of those, and references to objects that have a `handle_name`. It may return what
/// `to_json` takes, or a `Result` of that, whose error the page's call throws.
#define TWENTY48_EXPORT(name)                                                               \
  extern "C" __attribute__((export_name(#name))) const char* export_##name() {              \
    return twenty48::wasm::call(name);                                                      \
  }                                                                                         \
  extern "C" __attribute__((visibility("default"))) constinit const auto signature_##name = \
      twenty48::wasm::concatenate("<<" #name, twenty48::wasm::signature(name))

namespace twenty48::wasm {

/// Keeps the reply until the page has read it, and returns it as a C string.
const char* reply(const char* key, const std::string& value);
const char* refusal(const Message& why);
const char* refuse_arguments();

template <typename T>
concept IsResult = std::same_as<T, Result<typename T::value_type>>;

template <typename Answer>
constexpr auto answer_type() {
  if constexpr (std::is_void_v<Answer>) {
    return concatenate("void");
  } else if constexpr (IsResult<Answer>) {
    return answer_type<typename Answer::value_type>();
  } else {
    return decltype(to_json(std::declval<Answer>()))::type;
  }
}

template <typename Answer, typename... Parameters>
constexpr auto signature(Answer (* /*function*/)(Parameters...)) {
  return concatenate("(...args: [",
                     concatenate(parameter_type<std::remove_cvref_t<Parameters>>(), ", ")...,
                     "]): ", answer_type<Answer>(), ";\n");
}

const char* reply_with(auto run) {
  using Answer = decltype(run());
  if constexpr (std::is_void_v<Answer>) {
    run();
    return reply("answer", "null");
  } else if constexpr (IsResult<Answer>) {
    Answer result = run();
    return result ? reply_with([&] { return *std::move(result); }) : refusal(result.error());
  } else {
    return reply("answer", to_json(run()).text);
  }
}

template <typename T>
decltype(auto) passed(T& argument) {
  if constexpr (std::is_pointer_v<T>) {
    return *argument;
  } else {
    return std::move(argument);
  }
}

template <typename Answer, typename... Parameters>
const char* call(Answer (*function)(Parameters...)) {
  Arguments arguments;
  // Braces make the reads happen in order.
  std::tuple<decltype(read<std::remove_cvref_t<Parameters>>(arguments))...> values{
      read<std::remove_cvref_t<Parameters>>(arguments)...};
  if (!arguments.are_right()) return refuse_arguments();
  return reply_with(
      [&] { return std::apply([&](auto&... each) { return function(passed(each)...); }, values); });
}

}  // namespace twenty48::wasm
