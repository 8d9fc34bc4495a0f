#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

namespace twenty48::wasm {

/// Text that the compiler puts together, such as a TypeScript type. It can be a template argument.
template <std::size_t Length>
struct TypeText {
  std::array<char, Length + 1> letters{};

  constexpr TypeText() = default;
  constexpr TypeText(const char (&literal)[Length + 1]) {
    std::copy_n(literal, Length, letters.begin());
  }
  constexpr explicit TypeText(std::string_view text) { std::ranges::copy(text, letters.begin()); }
};

template <std::size_t Size>
TypeText(const char (&)[Size]) -> TypeText<Size - 1>;

template <std::size_t... Lengths>
constexpr auto join_texts(const TypeText<Lengths>&... parts) {
  TypeText<(Lengths + ... + 0)> whole;
  [[maybe_unused]] auto end = whole.letters.begin();
  ((end = std::copy_n(parts.letters.begin(), Lengths, end)), ...);
  return whole;
}

/// Joins string literals and other texts.
constexpr auto concatenate(const auto&... parts) { return join_texts(TypeText(parts)...); }

}  // namespace twenty48::wasm
