#pragma once

#include <cstddef>
#include <optional>
#include <string>

/// Where the text of a board comes from, when it is not an argument.
namespace twenty48::cli {

/// All of a file, or of standard input for `-`.
std::string read_board_file(const std::string& path);

/// Standard input, one board a line. Each line is handed over as soon as it has come.
class BoardLines {
 public:
  /// The next line that is not blank, cut short once it is too long for a board. At the end of
  /// input, notes on standard error if the lines together look like one grid.
  std::optional<std::string> next();

 private:
  void note_if_one_grid() const;

  /// The start of the input, and how many of its lines were not blank.
  std::string start_;
  std::size_t count_ = 0;
};

}  // namespace twenty48::cli
