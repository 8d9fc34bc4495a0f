#include "practice/puzzle.hpp"

#include <algorithm>
#include <charconv>
#include <chrono>

#include "advice/faults.hpp"
#include "advice/purpose.hpp"
#include "rules/board_code.hpp"
#include "rules/slide.hpp"
#include "rules/text.hpp"

namespace twenty48 {
namespace {

// A code is the board's, a dash, and a number in base 36. docs/learn.md gives that number's bits.
constexpr int base = 36;
constexpr unsigned fact_bits = 15;
constexpr unsigned code_bits = 25;
static_assert(pattern_count <= 16);

constexpr std::uint64_t lowest(std::uint64_t bits, unsigned count) {
  return bits & ((std::uint64_t{1} << count) - 1);
}

std::uint64_t facts_of(const Puzzle& puzzle) {
  std::uint64_t facts = 0;
  const auto add = [&](auto value, unsigned bits) {
    facts = (facts << bits) | static_cast<std::uint64_t>(value);
  };
  for (const Direction move : directions) add(puzzle.also_good[move], 1);
  add(puzzle.difficulty, 2);
  add(puzzle.pattern, 4);
  add(puzzle.trap, 2);
  add(puzzle.solution, 2);
  add(puzzle.rule, 1);
  return facts;
}

Puzzle puzzle_from(const Board& board, std::uint64_t facts) {
  const auto take = [&](unsigned bits) {
    return lowest(std::exchange(facts, facts >> bits), bits);
  };
  Puzzle puzzle{board,
                static_cast<SpawnRule>(take(1)),
                static_cast<Direction>(take(2)),
                static_cast<Direction>(take(2)),
                static_cast<Pattern>(take(4)),
                static_cast<int>(take(2))};
  for (int way = 3; way >= 0; --way) puzzle.also_good.values[way] = take(1) != 0;
  return puzzle;
}

std::uint64_t mask_for(const Board& board) { return mix(hash_bytes(sized_board_code(board))); }

std::uint64_t number_of(const Board& board, std::uint64_t facts) {
  const std::uint64_t mask = mask_for(board);
  return lowest((mix(mask + facts) << fact_bits) | lowest(facts ^ mask, fact_bits), code_bits);
}

/// What is wrong with `move`, by the puzzle's own pattern if that applies.
std::optional<Finding> fault_in(const Puzzle& puzzle, Direction move) {
  std::vector<Finding> faults = faults_of(puzzle.board, move, puzzle.solution, puzzle.rule);
  if (faults.empty()) return std::nullopt;
  const auto own = std::ranges::find(faults, puzzle.pattern, &Finding::pattern);
  return std::move(own != faults.end() && move == puzzle.trap ? *own : faults.front());
}

Reply refutation(const Puzzle& puzzle, Direction move) {
  const Board after = slide(puzzle.board, move)->board;
  const Spawn spawn = harshest_spawn(Home::of(puzzle.board, move), after, spawns_on(after));
  if (const auto fault = fault_in(puzzle, move)) {
    return reply_from(Standing::failed, puzzle.board, move, spawn, *fault);
  }
  return {Standing::failed, spawn,
          say("After {0}, the board is more likely to jam.", word_for(move))};
}

Reply praise(const Puzzle& puzzle, Direction move) {
  const Board& board = puzzle.board;
  const Home home = Home::of(board, move);
  const Spawn spawn = gentle_spawn(home, slide(board, move)->board);
  const auto rival =
      keeps_home(home, board, puzzle.trap) ? std::optional(puzzle.trap) : std::nullopt;
  Finding reason = purpose_of(board, move, rival, puzzle.rule);
  // A move that breaks a rule has been set against its rival already.
  const auto fault = fault_in(puzzle, puzzle.trap);
  if (fault && move == puzzle.solution &&
      !(rival && exception_for(board, move, rival, puzzle.rule))) {
    // Some faults say what the better move does, and need no sentence before them.
    if (fault->text.text().contains(word_for(move).text())) {
      reason = *fault;
    } else {
      reason.text = joined(reason.text, fault->text);
    }
  }
  return reply_from(Standing::solved, board, move, spawn, reason);
}

}  // namespace

std::string puzzle_code(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  std::array<char, 8> digits{};
  std::to_chars(digits.data(), &digits.back(), number_of(board, facts_of(puzzle)), base);
  return (board.size() == Size{} ? board_code(board) : sized_board_code(board)) + "-" +
         digits.data();
}

Result<Puzzle> parse_puzzle(std::string_view code) {
  const auto [tiles, digits] = cut(trim(code), '-');
  const auto board = parse_board_code(tiles);
  std::uint64_t number = 0;
  const char* const start = std::to_address(digits.begin());
  const char* const end = start + digits.size();
  if (board && std::from_chars(start, end, number, base).ptr == end) {
    const std::uint64_t facts = lowest(number ^ mask_for(*board), fact_bits);
    const Puzzle puzzle = puzzle_from(*board, facts);
    if (number == number_of(*board, facts) && puzzle.difficulty > 0 &&
        static_cast<std::size_t>(puzzle.pattern) < pattern_count &&
        puzzle.trap != puzzle.solution && slide(*board, puzzle.solution) &&
        slide(*board, puzzle.trap)) {
      return puzzle;
    }
  }
  return fail("the puzzle's code is damaged or cut off");
}

std::string puzzle_key(const Board& board) {
  return sized_board_code(Home::of(board).upright(board));
}

Puzzle mirrored(Puzzle puzzle, unsigned symmetry) {
  const Home turn(puzzle.board.size(), symmetry);
  const ByDirection<bool> also_good = puzzle.also_good;
  for (const Direction move : directions) puzzle.also_good[turn.upright(move)] = also_good[move];
  puzzle.board = turn.upright(puzzle.board);
  puzzle.solution = turn.upright(puzzle.solution);
  puzzle.trap = turn.upright(puzzle.trap);
  return puzzle;
}

Replies replies_to(const Puzzle& puzzle) {
  Replies replies;
  for (const Direction move : directions) {
    if (!slide(puzzle.board, move)) continue;
    const bool passes = move == puzzle.solution || puzzle.also_good[move];
    replies[move] = passes ? praise(puzzle, move) : refutation(puzzle, move);
  }
  return replies;
}

Result<Puzzle> daily_puzzle(std::string_view date) {
  using namespace std::chrono;
  const auto part = [&](std::size_t start, std::size_t length) {
    return date.size() == 10 ? parse_number(date.substr(start, length)).value_or(0) : 0;
  };
  const year_month_day civil{year(static_cast<int>(part(0, 4))), month(part(5, 2)),
                             day(part(8, 2))};
  if (!civil.ok()) return fail("\"{0}\" is not a date", excerpt(date));
  const auto days = static_cast<std::uint32_t>(sys_days(civil).time_since_epoch().count());
  return shipped_puzzles()[days % shipped_puzzles().size()];
}

}  // namespace twenty48
