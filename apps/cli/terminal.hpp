#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "rules/board.hpp"

namespace twenty48::cli {

/// Whoever read standard output has gone, as `head` does; the command ends without a word.
struct ClosedOutput {};

/// Writes a line of results to standard output at once.
void print_line(std::string_view line);

/// Write a line to standard error. Control characters, say from a file's name, are made harmless.
void print_note(std::string_view note);
void print_error(std::string_view error);

/// Bold, unless standard output is no terminal or NO_COLOR is set.
std::string emphasis(std::string_view text);

/// 1234567 as `1,234,567`.
std::string grouped(double number);
inline std::string grouped(std::uint64_t number) { return grouped(static_cast<double>(number)); }

std::string drawing_of(const Board& board);

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// A bar on standard error while that is a terminal, and nothing in a pipe.
class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  /// Cheap to call often.
  void show(double share, std::string_view label);
  void clear();

 private:
  Stopwatch since_drawn_;
  bool drawn_ = false;
};

}  // namespace twenty48::cli
