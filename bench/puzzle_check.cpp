// Asks simulated people who had no part in making the puzzles whether each solution is right.
// With no argument it judges the shipped puzzles; with a count and a seed, fresh ones.

#include <fmt/format.h>

#include <map>

#include "people.hpp"
#include "practice/puzzle_maker.hpp"
#include "rules/slide.hpp"

namespace twenty48::bench {
namespace {

constexpr int play_outs = 200;
constexpr int horizon = 60;

/// The puzzle turned so that its large tiles lie where this person wants them.
Puzzle facing(const Person& person, const Puzzle& puzzle) {
  std::vector<Puzzle> images;
  images.reserve(Home::symmetries);
  for (unsigned symmetry = 0; symmetry < Home::symmetries; ++symmetry) {
    images.push_back(mirrored(puzzle, symmetry));
  }
  const Style style = person.style == Style::slope ? Style::slope : Style::snake;
  return std::ranges::max(images, {},
                          [&](const Puzzle& each) { return liking(style, pack(each.board)); });
}

double share_that_last(const Person& person, const Board& start, Direction first) {
  int lasted = 0;
  for (int game = 0; game < play_outs; ++game) {
    Random random(random_at(pack(start), game));
    Packed board = pack(start);
    std::optional<Direction> move = first;
    for (int moves = 0; move && moves < horizon; ++moves) {
      board = after_move(board, *move, random);
      move = move_of(person, board, random);
    }
    lasted += move ? 1 : 0;
  }
  return static_cast<double>(lasted) / play_outs;
}

/// By how much the solution beats the best of the other moves.
double lead_of(const Person& person, const Puzzle& puzzle) {
  double rival = 0;
  for (const Direction move : directions) {
    if (move == puzzle.solution || !slide(puzzle.board, move)) continue;
    rival = std::max(rival, share_that_last(person, puzzle.board, move));
  }
  return share_that_last(person, puzzle.board, puzzle.solution) - rival;
}

void judge(const std::vector<Puzzle>& puzzles) {
  const auto count = static_cast<double>(puzzles.size());
  fmt::print("{:<18} {:>14} {:>10}\n", "Judge", "Solution wins", "Mean lead");
  for (const Person& person : people) {
    if (person.style == Style::tidy) continue;  // Its evaluation proposes the solutions.
    int wins = 0;
    double leads = 0;
    for (const Puzzle& puzzle : puzzles) {
      const double lead = lead_of(person, facing(person, puzzle));
      wins += lead > 0 ? 1 : 0;
      leads += lead;
    }
    fmt::print("{:<18} {:>13.1f}% {:>10.1f}\n", person.name, 100 * wins / count,
               100 * leads / count);
  }
}

void describe(const std::vector<Puzzle>& puzzles) {
  std::map<std::string, int> counts;
  for (const Puzzle& puzzle : puzzles) {
    ++counts[fmt::format("pattern {}", name_of(puzzle.pattern))];
    ++counts[fmt::format("difficulty {}", puzzle.difficulty)];
    ++counts[fmt::format("corner {}", Home::of(puzzle.board).real(Cell{0}))];
    ++counts[fmt::format("solution {}", name_of(puzzle.solution))];
  }
  for (const auto& [name, count] : counts) fmt::print("{:<24} {:>4}\n", name, count);
}

}  // namespace
}  // namespace twenty48::bench

int main(int count, char** arguments) {
  using namespace twenty48;
  std::vector<Puzzle> puzzles = shipped_puzzles();
  if (count == 3) {
    PuzzleMaker maker(hash_bytes(std::string_view(arguments[2])));
    puzzles.resize(std::stoul(arguments[1]));
    std::ranges::generate(puzzles, [&] { return maker.next(); });
  }
  bench::describe(puzzles);
  bench::judge(puzzles);
}
