#include "cli/decode.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <cstdlib>
#include <memory>
#include <new>

#include "cli/failure.hpp"
#include "record/encoding.hpp"

namespace twenty48::cli {
namespace {

/// Bytes that are no character, as at the end of a file that was cut off, are left out.
std::string to_utf8(ByteView file, const std::string& encoding) {
  iconv_t converter = iconv_open("utf-8//IGNORE", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw Failure("this system cannot convert text from " + encoding);
  const std::unique_ptr<void, int (*)(iconv_t)> closer(converter, iconv_close);
  std::string text;
  text.resize_and_overwrite(3 * file.size(), [&](char* start, std::size_t room) {
    char* from = const_cast<char*>(as_text(file).data());  // iconv does not write to it.
    std::size_t left = file.size();
    char* to = start;
    iconv(converter, &from, &left, &to, &room);
    return to - start;
  });
  return text;
}

std::string composed(std::string_view text) {
  utf8proc_uint8_t* result = nullptr;
  const auto length =
      utf8proc_map(bytes_of(text).data(), std::ssize(text), &result, UTF8PROC_COMPOSE);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
  if (length < 0) throw std::bad_alloc();
  return std::string(as_text({result, static_cast<std::size_t>(length)}));
}

}  // namespace

std::string decode_text(ByteView file) {
  const std::string encoding(encoding_of(file));
  return encoding.empty() ? std::string(as_text(file)) : composed(to_utf8(file, encoding));
}

}  // namespace twenty48::cli
