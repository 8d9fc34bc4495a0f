#include "cli/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "cli/failure.hpp"

namespace twenty48::cli {
namespace {

using File = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { std::fclose(file); })>;

Failure failure_to(std::string_view action, const std::string& name, int error = errno) {
  return Failure{fmt::format("cannot {} {}: {}", action, name, std::strerror(error))};
}

}  // namespace

std::string display_name(const std::string& path) { return path == "-" ? "standard input" : path; }

Bytes read_file(const std::string& path, std::size_t limit) {
  const File opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
  std::FILE* const file = path == "-" ? stdin : opened.get();
  if (file == nullptr) throw failure_to("read", path);
  const auto check_size = [&](std::uintmax_t size) {
    if (size <= limit) return;
    throw Failure(fmt::format("{}: the file is larger than the limit of {} MB", display_name(path),
                              limit / 1'000'000));
  };
  std::error_code no_size;
  if (const auto size = std::filesystem::file_size(path, no_size); opened && !no_size)
    check_size(size);

  Bytes bytes;
  std::array<std::uint8_t, 65536> piece{};
  while (std::feof(file) == 0) {
    const std::size_t count = std::fread(piece.data(), 1, piece.size(), file);
    if (std::ferror(file) != 0) throw failure_to("read", display_name(path));
    check_size(bytes.size() + count);
    bytes.insert(bytes.end(), piece.begin(), piece.begin() + count);
  }
  return bytes;
}

void write_file(const std::filesystem::path& path, std::span<const ByteView> parts) {
  const std::string partial = path.string() + ".partial";
  const File file(std::fopen(partial.c_str(), "wb"));
  const auto write = [&](ByteView part) {
    return std::fwrite(part.data(), 1, part.size(), file.get()) == part.size();
  };
  if (file && std::ranges::all_of(parts, write) && std::fflush(file.get()) == 0 &&
      std::rename(partial.c_str(), path.c_str()) == 0) {
    return;
  }
  const int error = errno;
  std::remove(partial.c_str());
  throw failure_to("write", path.string(), error);
}

void ensure_folder(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw failure_to("make the folder", path.string(), error.value());
}

}  // namespace twenty48::cli
