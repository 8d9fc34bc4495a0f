#include "record/encoding.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "rules/text.hpp"

namespace twenty48 {
namespace {

struct Accent {
  char32_t mark;
  std::string_view plain;
  std::u32string_view accented;
};

/// Every composition that gives a Latin-1 letter: the formats that we read use no others.
constexpr std::array<Accent, 7> accents{{
    {0x300, "AEIOUaeiou", U"ÀÈÌÒÙàèìòù"},
    {0x301, "AEIOUYaeiouy", U"ÁÉÍÓÚÝáéíóúý"},
    {0x302, "AEIOUaeiou", U"ÂÊÎÔÛâêîôû"},
    {0x303, "ANOano", U"ÃÑÕãñõ"},
    {0x308, "AEIOUaeiouy", U"ÄËÏÖÜäëïöüÿ"},
    {0x30a, "Aa", U"Åå"},
    {0x327, "Cc", U"Çç"},
}};

bool is_invisible(char32_t letter) {
  return letter == 0xfeff || letter == 0x2060 || (letter >= 0x200b && letter <= 0x200f) ||
         (letter >= 0x202a && letter <= 0x202e) || letter == 0x1a;
}

void append(std::string& text, char32_t letter) {
  if (is_invisible(letter)) return;
  if (letter >= accents.front().mark && !text.empty()) {
    const auto accent = std::ranges::find(accents, letter, &Accent::mark);
    if (accent != accents.end() && accent->plain.contains(text.back())) {
      letter = accent->accented[accent->plain.find(text.back())];
      text.pop_back();
    }
  }
  const bool is_line_end = letter == 0x85 || letter == 0x2028 || letter == 0x2029;
  append_utf8(text, is_line_end ? '\n' : letter == 0xa0 ? ' ' : letter);
}

struct WideEncoding {
  std::size_t width;
  bool big_endian;

  [[nodiscard]] char32_t unit(ByteView bytes, std::size_t index) const {
    char32_t result = 0;
    for (std::size_t place = 0; place < width; ++place) {
      result = (result << 8U) | bytes[(index * width) + (big_endian ? place : width - 1 - place)];
    }
    return result;
  }
};

/// All our formats start in ASCII, so the first unit tells, with or without a mark.
std::optional<WideEncoding> wide_encoding_of(ByteView bytes) {
  for (const WideEncoding encoding :
       {WideEncoding{4, false}, {4, true}, {2, false}, WideEncoding{2, true}}) {
    if (bytes.size() < encoding.width) continue;
    const char32_t first = encoding.unit(bytes, 0);
    if (first == 0xfeff || (first > 0 && first < 0x80)) return encoding;
  }
  return std::nullopt;
}

/// Allows for a last character that was cut in half, if whole ones came before it.
bool is_utf8(std::string_view text) {
  bool seen_sequence = false;
  while (!text.empty()) {
    const std::size_t before = text.size();
    const char32_t letter = take_utf8(text);
    if (letter == replacement_character && before - text.size() == 1) {
      return seen_sequence && before <= 2;
    }
    seen_sequence |= letter >= 0x80;
  }
  return true;
}

}  // namespace

std::string decode_text(ByteView bytes) {
  std::string text;
  text.reserve(bytes.size());
  if (const auto wide = wide_encoding_of(bytes)) {
    for (std::size_t index = 0; index < bytes.size() / wide->width; ++index) {
      // No format here has characters that need surrogates.
      const char32_t unit = wide->unit(bytes, index);
      append(text,
             unit < 0xd800 || (unit >= 0xe000 && unit <= 0xffff) ? unit : replacement_character);
    }
  } else if (std::string_view rest = as_text(bytes); is_utf8(rest)) {
    while (!rest.empty()) {
      const char32_t letter = take_utf8(rest);
      if (letter != replacement_character || rest.size() > 1) append(text, letter);
    }
  } else {
    // Windows writes the one other character of the older replays, a florin, as byte 0x83.
    for (const std::uint8_t byte : bytes) append(text, byte == 0x83 ? U'ƒ' : byte);
  }
  return text;
}

}  // namespace twenty48
