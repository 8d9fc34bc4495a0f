#include "cli/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "cli/failure.hpp"

namespace twenty48::cli {
namespace {

bool is_terminal(int descriptor) {
  const char* const kind = std::getenv("TERM");
  return isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

bool write_to(std::FILE* stream, const std::string& text) {
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
         std::fflush(stream) == 0;
}

}  // namespace

void print_line(std::string_view line) {
  if (write_to(stdout, std::string(line) + "\n")) return;
  if (errno == EPIPE) throw ClosedOutput{};
  throw Failure(fmt::format("cannot write the results: {}", std::strerror(errno)));
}

void print_note(std::string_view note) { write_to(stderr, printable(note) + "\n"); }

void print_error(std::string_view error) { print_note("twenty48: " + std::string(error)); }

std::string emphasis(std::string_view text) {
  const char* const no_colour = std::getenv("NO_COLOR");
  const bool plain = !is_terminal(STDOUT_FILENO) || (no_colour != nullptr && *no_colour != '\0');
  return plain ? std::string(text) : fmt::format("\x1b[1m{}\x1b[0m", text);
}

std::string grouped(double number) {
  std::string digits = fmt::format("{:.0f}", std::abs(number));
  for (std::size_t place = digits.size(); place > 3;) digits.insert(place -= 3, ",");
  return number <= -0.5 ? "-" + digits : digits;
}

std::string drawing_of(const Board& board) {
  const std::size_t width =
      std::max<std::size_t>(decimal(value_of(board.top_tile())).size(), 4) + 1;
  const std::string edge = "+" + std::string((width * board.size().columns) + 1, '-') + "+";
  std::string drawing = edge;
  for (int row = 0; row < board.size().rows; ++row) {
    drawing += "\n|";
    for (int column = 0; column < board.size().columns; ++column) {
      const Tile tile = board[row, column];
      drawing += fmt::format("{:>{}}", tile == 0 ? "." : decimal(value_of(tile)), width);
    }
    drawing += " |";
  }
  return drawing + "\n" + edge;
}

void ProgressBar::show(double share, std::string_view label) {
  if (since_drawn_.seconds() < 0.1) return;
  since_drawn_ = {};
  if (!is_terminal(STDERR_FILENO)) return;
  constexpr int width = 24;
  share = std::clamp(share, 0.0, 1.0);
  const std::string filled(static_cast<std::size_t>(share * width), '#');
  write_to(stderr, fmt::format("\r[{:<{}}] {:3.0f}%  {}\x1b[K", filled, width, 100 * share, label));
  drawn_ = true;
}

void ProgressBar::clear() {
  if (drawn_) write_to(stderr, "\r\x1b[K");
  drawn_ = false;
}

}  // namespace twenty48::cli
