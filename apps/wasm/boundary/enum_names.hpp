#pragma once

#include <string_view>
#include <type_traits>

#include "wasm/boundary/type_text.hpp"

namespace twenty48::wasm {

/// An enumeration that counts from 0 and has a `constexpr name_of`. It crosses by name.
template <typename T>
concept NamedEnum = std::is_enum_v<T> && requires(T value) { std::string_view(name_of(value)); };

template <NamedEnum Enum>
constexpr std::string_view name_at(int index) {
  return name_of(static_cast<Enum>(index));
}

/// Past the last value, `name_of` is no constant, is empty, or repeats a name.
template <typename Enum, int Index>
concept HasValue =
    std::bool_constant<!name_at<Enum>(Index).empty() && name_at<Enum>(Index) != name_at<Enum>(0) &&
                       name_at<Enum>(Index) != name_at<Enum>(Index - 1)>::value;

template <NamedEnum Enum, int Index = 1>
constexpr int count_of() {
  if constexpr (HasValue<Enum, Index>) {
    return count_of<Enum, Index + 1>();
  } else {
    return Index;
  }
}

/// The names as a TypeScript union, such as `| "standard" | "even"`.
template <NamedEnum Enum, int Index = 0>
constexpr auto union_of() {
  if constexpr (Index < count_of<Enum>()) {
    constexpr std::string_view name = name_at<Enum>(Index);
    return concatenate("| \"", TypeText<name.size()>(name), "\" ", union_of<Enum, Index + 1>());
  } else {
    return concatenate();
  }
}

}  // namespace twenty48::wasm
