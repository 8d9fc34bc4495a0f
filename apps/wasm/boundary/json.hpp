#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "text/message.hpp"

/// Writes JSON. The module in the page's first download has no room for a JSON library.
namespace twenty48::wasm::json {

std::string quoted(std::string_view text);

/// Rounded to six decimals; `null` if it is not a finite number.
std::string number(double value);

std::string message(const Message& words);

/// Adds an item to the text of an array.
void push(std::string& array, std::string_view item);

struct Member {
  /// It is written as it is, so it must need no escapes.
  const char* key;
  const std::string* value;
};

std::string object(std::initializer_list<Member> members);

}  // namespace twenty48::wasm::json
