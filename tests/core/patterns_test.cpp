// Checks every sentence of the coach against the board as the player sees it. The checks share no
// code with src/advice: they push tiles one cell at a time, and read the numbers from the words.

#include <cstring>
#include <map>
#include <set>

#include "advice/faults.hpp"
#include "advice/players.hpp"
#include "advice/purpose.hpp"
#include "support.hpp"

namespace twenty48 {
namespace {

constexpr auto standard = SpawnRule::standard;

/// The next cell in a direction, or -1 at the edge.
int beyond(Size size, int cell, Direction way) {
  const auto step = [&](Direction towards) { return way == towards ? 1 : 0; };
  const int row = (cell / size.columns) + step(Direction::down) - step(Direction::up);
  const int column = (cell % size.columns) + step(Direction::right) - step(Direction::left);
  const bool is_inside = row >= 0 && row < size.rows && column >= 0 && column < size.columns;
  return is_inside ? (row * size.columns) + column : -1;
}

struct Pushed {
  Board board;
  /// Where each tile went.
  std::map<int, int> to;

  Pushed(const Board& start, Direction way) : board(start) {
    const int cells = board.size().cells();
    const bool is_forward = way == Direction::left || way == Direction::up;
    std::set<int> merged;
    for (int index = 0; index < cells; ++index) {
      const int from = is_forward ? index : cells - 1 - index;
      if (board[from] == 0) continue;
      const Tile tile = std::exchange(board[from], 0);
      int cell = from;
      int next = beyond(board.size(), cell, way);
      for (; next >= 0 && board[next] == 0; next = beyond(board.size(), cell, way)) cell = next;
      if (next >= 0 && board[next] == tile && merged.insert(next).second) cell = next;
      board[cell] = board[cell] == 0 ? tile : tile + 1;
      to[from] = cell;
    }
  }
};

/// A finding, and all that its sentence may speak of.
struct Claim {
  Board board;
  Pushed played;
  Pushed better;
  std::vector<Cell> cells;
  std::string text;

  [[nodiscard]] Score number(std::size_t index) const {
    const char* rest = text.c_str();
    for (char* end = nullptr;; rest = end) {
      const Score value = std::strtoull(rest + std::strcspn(rest, "0123456789"), &end, 10);
      if (index-- == 0) return value;
    }
  }
  [[nodiscard]] bool says(std::string_view words) const { return text.contains(words); }

  /// Whether `holds` for some outlined tiles with these values, where a move has put them.
  [[nodiscard]] bool any(const Pushed& move, Score first, Score second, auto holds) const {
    for (const Cell one : cells) {
      for (const Cell other : cells) {
        const int here = move.to.at(one);
        const int there = move.to.at(other);
        const bool fits =
            value_of(move.board[here]) == first && value_of(move.board[there]) == second;
        if (fits && holds(here, there)) return true;
      }
    }
    return false;
  }
  [[nodiscard]] std::vector<int> around(int cell) const {
    std::vector<int> found;
    for (const Direction way : directions) {
      if (const int next = beyond(board.size(), cell, way); next >= 0) found.push_back(next);
    }
    return found;
  }
  [[nodiscard]] bool touch(int one, int other) const {
    return std::ranges::count(around(one), other) > 0;
  }
  [[nodiscard]] bool is_corner(int cell) const { return around(cell).size() == 2; }
  [[nodiscard]] Direction wall() const {
    return says("top row")      ? Direction::up
           : says("bottom row") ? Direction::down
           : says("left col")   ? Direction::left
                                : Direction::right;
  }
  [[nodiscard]] bool on_wall(int cell) const { return beyond(board.size(), cell, wall()) < 0; }
  [[nodiscard]] bool wall_is_full(const Board& tiles) const {
    for (int cell = 0; cell < board.size().cells(); ++cell) {
      if (on_wall(cell) && tiles[cell] == 0) return false;
    }
    return true;
  }
  [[nodiscard]] bool outlines_first_number() const {
    return value_of(board[cells[0]]) == number(0);
  }
  [[nodiscard]] bool outlines_top() const {
    return outlines_first_number() && board[cells[0]] == board.top_tile();
  }
  [[nodiscard]] bool are_joined(const Pushed& move) const {
    return outlines_first_number() && move.to.at(cells[0]) == move.to.at(cells.at(1));
  }
};

bool can_merge(const Board& board, Score value) {
  return std::ranges::any_of(directions, [&](Direction way) {
    const Pushed pushed(board, way);
    return std::ranges::any_of(pushed.to, [&](auto move) {
      return value_of(board[move.first]) == value && pushed.board[move.second] > board[move.first];
    });
  });
}

/// The chance of being stuck within `moves` moves, with the best play.
double stuck_within(const Board& after, int moves) {
  if (moves == 0 || after.empty_cells() > moves) return 0;
  double sum = 0;
  for_each_spawn(after, standard, [&](const Board& board, double chance) {
    double least = 1;
    for (const Direction way : directions) {
      const Board next = Pushed(board, way).board;
      if (next != board) least = std::min(least, stuck_within(next, moves - 1));
    }
    sum += chance * least;
  });
  return sum;
}

bool leaves_corner(const Claim& c) {
  return c.outlines_top() && c.is_corner(c.cells[0]) && c.played.to.at(c.cells[0]) != c.cells[0];
}

bool leaves_wall(const Claim& c) {
  return c.outlines_first_number() && c.on_wall(c.cells[0]) &&
         !c.on_wall(c.played.to.at(c.cells[0]));
}

bool outlined_tiles_touch_free_cells(const Claim& c) {
  return std::ranges::all_of(c.cells, [&](Cell cell) {
    return std::ranges::any_of(c.around(c.played.to.at(cell)),
                               [&](int next) { return c.played.board[next] == 0; });
  });
}

bool can_be_forced_off_the_wall(const Claim& c) {
  bool found = false;
  for_each_spawn(c.played.board, standard, [&](const Board& board, double) {
    const auto breaks = [&](Direction way) {
      const Pushed next(board, way);
      return next.board == board || std::ranges::any_of(next.to, [&](auto move) {
               return c.on_wall(move.first) && move.first != move.second && board[move.first] >= 3;
             });
    };
    found = found || (!is_over(board) && std::ranges::all_of(directions, breaks));
  });
  return found;
}

using Checks = std::map<std::string_view, bool (*)(const Claim&)>;

const Checks danger_checks{
    {"there ends the game",
     [](const Claim& c) {
       const double risk = c.says("Any new") ? 1 : c.says("A new 2") ? 0.9 : 0.1;
       return c.played.board.empty_cells() == 1 && outlined_tiles_touch_free_cells(c) &&
              std::abs(stuck_within(c.played.board, 1) - risk) < 1e-9;
     }},
    {"stuck within four",
     [](const Claim& c) {
       return outlined_tiles_touch_free_cells(c) &&
              std::abs((100 * stuck_within(c.played.board, 4)) -
                       static_cast<double>(c.number(c.says("two") ? 1 : 2))) <= 1;
     }},
    {"is not full, so",
     [](const Claim& c) {
       return leaves_corner(c) && c.on_wall(c.played.to.at(c.cells[0])) && !c.wall_is_full(c.board);
     }},
    {"pulls your # out of its corner", leaves_corner},
    {"can land behind it",
     [](const Claim& c) { return leaves_wall(c) && c.played.board[c.cells[0]] == 0; }},
    {"only moves that break up", can_be_forced_off_the_wall},
    {"leaves it outside",
     [](const Claim& c) {
       return c.outlines_top() && c.is_corner(c.better.to.at(c.cells[0])) &&
              !c.is_corner(c.played.to.at(c.cells[0]));
     }},
    {"no longer line up",
     [](const Claim& c) {
       return c.are_joined(c.better) && !c.are_joined(c.played) &&
              !can_merge(c.played.board, c.number(0));
     }},
    {"they are not",
     [](const Claim& c) {
       return can_merge(c.better.board, c.number(0)) && !can_merge(c.played.board, c.number(0)) &&
              c.any(c.better, c.number(0), c.number(0), std::not_equal_to{});
     }},
    {"keeps them apart",
     [](const Claim& c) {
       return c.any(c.played, c.number(0), c.number(1), [&](int middle, int twin) {
         const int other = middle + (middle - twin);
         return c.touch(middle, twin) && c.touch(middle, other) &&
                c.played.board[other] == c.played.board[twin];
       });
     }},
    {"is trapped between",
     [](const Claim& c) {
       const auto traps = [&](int small, int large) {
         return c.touch(small, large) && std::ranges::all_of(c.around(small), [&](int next) {
                  return c.played.board[next] > c.played.board[small];
                });
       };
       return c.any(c.played, c.number(0), c.number(1), traps) &&
              c.any(c.played, c.number(0), c.number(c.says("two") ? 1 : 2), traps);
     }},
    {"and your corner",
     [](const Claim& c) {
       return c.number(0) < c.number(1) &&
              c.any(
                  c.played, c.number(0), c.number(1),
                  [&](int small, int large) {
                    int end = small;
                    while (c.touch(end, end + small - large)) end += small - large;
                    return c.touch(small, large) && c.is_corner(end) &&
                           c.played.board[end] == c.played.board.top_tile();
                  });
     }},
    {"against the wall",
     [](const Claim& c) {
       return c.number(0) > c.number(1) &&
              c.any(c.played, c.number(0), c.number(1), [&](int large, int small) {
                return c.touch(large, small) && !c.touch(small, small + small - large);
              });
     }},
    {"is cut off from",
     [](const Claim& c) {
       return c.number(0) < c.number(1) &&
              c.any(
                  c.played, c.number(0), c.number(1),
                  [&](int stray, int) {
                    return std::ranges::all_of(c.around(stray), [&](int next) {
                      return c.played.board[next] < c.played.board[stray];
                    });
                  });
     }},
    {"leaves them apart",
     [](const Claim& c) {
       const auto touch = [&](int one, int other) { return c.touch(one, other); };
       return c.any(c.better, c.number(0), c.number(1), touch) &&
              !c.any(c.played, c.number(0), c.number(1), touch);
     }},
    {"leaves a gap",
     [](const Claim& c) {
       return !c.wall_is_full(c.played.board) && c.wall_is_full(c.better.board) &&
              outlined_tiles_touch_free_cells(c);
     }},
    {"cells free;",
     [](const Claim& c) {
       return c.are_joined(c.better) && std::cmp_equal(c.better.board.empty_cells(), c.number(1)) &&
              std::cmp_equal(c.played.board.empty_cells(), c.number(2)) &&
              c.number(1) > c.number(2);
     }},
    {"too small to help",
     [](const Claim& c) {
       return 8 * c.number(0) <= c.number(1) &&
              c.any(c.played, c.number(0), c.number(1),
                    [&](int one, int other) { return c.touch(one, other); });
     }},
};

const Checks purpose_checks{
    {"takes your # out of its corner", leaves_corner},
    {"takes your # out of the", leaves_wall},
    {"into a corner.",
     [](const Claim& c) {
       return c.outlines_top() && !c.is_corner(c.cells[0]) &&
              c.is_corner(c.played.to.at(c.cells[0]));
     }},
    {"joins the two", [](const Claim& c) { return c.are_joined(c.played); }},
    {"lined up to merge.", [](const Claim& c) { return can_merge(c.played.board, c.number(0)); }},
    {"fills the",
     [](const Claim& c) {
       return c.outlines_top() && c.on_wall(c.cells[0]) && !c.wall_is_full(c.board) &&
              c.wall_is_full(c.played.board);
     }},
    {"in its corner",
     [](const Claim& c) {
       return c.outlines_top() && c.is_corner(c.cells[0]) &&
              c.played.to.at(c.cells[0]) == c.cells[0];
     }},
    {"Nothing merges yet",
     [](const Claim& c) {
       return c.played.board.empty_cells() == c.board.empty_cells() &&
              std::ranges::all_of(c.played.to, [&](auto move) {
                return move.first == move.second || value_of(c.board[move.first]) <= c.number(0);
              });
     }},
};

/// Runs the one check that fits the sentence, and notes that it has been used.
void check(const Checks& checks, const Claim& claim, std::set<std::string_view>& used) {
  std::string form;
  for (const char letter : claim.text) {
    const bool is_digit = letter >= '0' && letter <= '9';
    if (!is_digit || !form.ends_with('#')) form += is_digit ? '#' : letter;
  }
  const auto fitting =
      std::ranges::find_if(checks, [&](auto each) { return form.contains(each.first); });
  ASSERT_NE(fitting, checks.end()) << "no check for: " << claim.text;
  ASSERT_FALSE(claim.cells.empty());
  EXPECT_TRUE(fitting->second(claim)) << claim.board << ": " << claim.text;
  used.insert(fitting->first);
}

/// Boards from careless games, each in one of the eight mirror images.
std::vector<Board> sample_boards() {
  std::vector<Board> boards;
  Random random(1);
  for (const auto& [size, stride] : {std::pair{Size{4, 4}, 3},
                                     {{4, 4}, 3},
                                     {{3, 4}, 3},
                                     {{3, 3}, 2},
                                     {{2, 5}, 3},
                                     {{4, 5}, 25}}) {
    Board board = Seed("patterns").opening(size, standard);
    for (int count = 0; const auto move = move_of({2, 120}, Home(size, 0), board, random);
         ++count) {
      if (count % stride == 0) boards.push_back(Home(size, random.below(8)).upright(board));
      board = slide(board, *move)->board;
      const Spawn spawn = spawn_from(random.next(), board, standard);
      board[spawn.cell] = spawn.tile;
    }
  }
  return boards;
}

void for_each_choice(const Board& board, auto visit) {
  for (const Direction played : directions) {
    for (const Direction better : directions) {
      if (played != better && slide(board, played) && slide(board, better)) visit(played, better);
    }
  }
}

TEST(Patterns, EverySentenceAboutAFaultIsTrueOfItsBoard) {
  std::set<std::string_view> used;
  std::set<Pattern> patterns;
  for (const Board& board : sample_boards()) {
    for_each_choice(board, [&](Direction played, Direction better) {
      for (const Finding& fault : faults_of(board, played, better, standard)) {
        const Claim claim{board, {board, played}, {board, better}, fault.cells, fault.text.text()};
        check(danger_checks, claim, used);
        EXPECT_TRUE(claim.says(word_for(played).text())) << claim.text;
        patterns.insert(fault.pattern);
      }
    });
  }
  EXPECT_EQ(used.size(), danger_checks.size());
  EXPECT_EQ(patterns.size(), pattern_count);
}

TEST(Patterns, EverySentenceAboutAdviceIsTrueOfItsBoard) {
  std::set<std::string_view> used;
  for (const Board& board : sample_boards()) {
    for (const Direction move : directions) {
      if (!slide(board, move)) continue;
      const Finding purpose = purpose_of(board, move, std::nullopt, standard);
      check(purpose_checks,
            {board, {board, move}, {board, move}, purpose.cells, purpose.text.text()}, used);
    }
  }
  EXPECT_EQ(used.size(), purpose_checks.size());
}

TEST(Patterns, AreTheSameInEveryMirrorImage) {
  const std::vector<Board> boards = sample_boards();
  for (std::size_t index = 0; index < boards.size(); index += 12) {
    const Board& board = boards[index];
    for_each_choice(board, [&](Direction played, Direction better) {
      const auto fault = fault_of(board, played, better, standard);
      for (unsigned symmetry = 1; symmetry < Home::symmetries; ++symmetry) {
        const Home mirror(board.size(), symmetry);
        auto image = fault_of(mirror.upright(board), mirror.upright(played), mirror.upright(better),
                              standard);
        ASSERT_EQ(image.has_value(), fault.has_value()) << board;
        if (!image || !fault) continue;
        for (Cell& cell : image->cells) cell = mirror.real(cell);
        EXPECT_EQ(image->pattern, fault->pattern) << board;
        EXPECT_THAT(image->cells, testing::UnorderedElementsAreArray(fault->cells)) << board;
      }
    });
  }
}

}  // namespace
}  // namespace twenty48
