#include "record/import.hpp"

#include "rules/text.hpp"
#include "support.hpp"

namespace twenty48 {
namespace {

using testing::HasSubstr;

Result<Import> import_text(std::string_view text) { return import_games(bytes_of(text)); }

std::u32string letters_of(std::string_view text) {
  std::u32string letters;
  while (!text.empty()) letters += take_utf8(text);
  return letters;
}

std::string utf8(std::u32string_view letters) {
  std::string text;
  for (const char32_t letter : letters) append_utf8(text, letter);
  return text;
}

std::string fixed_width(std::u32string_view letters, unsigned width, bool big_endian) {
  std::string bytes;
  for (const char32_t letter : letters) {
    for (unsigned place = 0; place < width; ++place) {
      bytes += static_cast<char>(letter >> (8 * (big_endian ? width - 1 - place : place)));
    }
  }
  return bytes;
}

std::u32string decomposed(std::u32string_view letters) {
  std::u32string result;
  for (const char32_t letter : letters) {
    result += letter == U'é'   ? U"e\u0301"
              : letter == U'Å' ? U"A\u030a"
              : letter == U'ï' ? U"i\u0308"
                               : std::u32string{letter};
  }
  return result;
}

std::string fixture(const std::string& name) {
  return content_of(in_project("tests/fixtures/imports/" + name));
}

void expect_game(std::string_view text, std::string_view code, Score score, std::size_t moves) {
  const auto read = import_text(text);
  ASSERT_EQ(fault(read), "no failure");
  const Header& header = read->games.front().header;
  EXPECT_EQ(header.position.board, board(code));
  EXPECT_EQ(header.position.score, score);
  EXPECT_EQ(header.moves, moves);
  EXPECT_FALSE(header.counts());
}

TEST(Import, ReadsAVerseReplay) {
  // Tiles at row 0, columns 0 and 1. Then left after 1 ms, with a 4 at row 1, column 2.
  expect_game("2x3-1_00000g0ÃC", "2x3:200002", 4, 1);
  EXPECT_EQ(import_text("2x3-1_00000g0ÃC").value().games.front().header.time, 1);
}

TEST(Import, ReadsAnOlderReplayInWhichSpacesAreData) {
  // Tiles at row 0, columns 0 and 1. Then down, with a 2 at row 0, column 0.
  expect_game("replay_3x3 $`", "3x3:100000110", 0, 1);
  // The two spaces would be moves up, which slide nothing here.
  expect_game("replay: $  \n\n", "1100000000000000", 0, 0);
}

TEST(Import, ReadsTheOriginalsSaveByColumnAloneOrInItsStorage) {
  const std::string state =
      R"({"grid":{"size":2,"cells":[[null,{"value":4}],[null,null]]},"score":12})";
  std::string quoted;
  for (const char letter : state)
    quoted += letter == '"' ? std::string("\\\"") : std::string{letter};
  for (const std::string& text :
       {state, "'" + state + "'", R"({"bestScore":"99","gameState":")" + quoted + "\"}"}) {
    expect_game(text, "0020", 12, 0);
  }
}

TEST(Import, GivesTheSameGameHoweverTheFileWasSavedAgain) {
  for (const auto& entry :
       std::filesystem::directory_iterator(in_project("tests/fixtures/imports"))) {
    const std::u32string letters = letters_of(content_of(entry.path()));
    const Record expected = import_text(utf8(letters)).value().games.front();
    const std::u32string marked = U"\uFEFF" + letters;
    std::u32string wrapped = letters;
    wrapped.insert(letters.find(U',') < 40 ? 1 : 40, U"\r\n");
    for (const std::string& variant :
         {utf8(marked), utf8(U"\r\n\r\n" + letters + U"\r\n\r\n"), utf8(decomposed(letters)),
          utf8(wrapped), utf8(U"```text\n" + letters + U"\n```"), fixed_width(letters, 1, false),
          fixed_width(marked, 2, false), fixed_width(marked, 2, true),
          fixed_width(letters, 2, false), fixed_width(letters, 2, true),
          fixed_width(marked, 4, false)}) {
      const auto read = import_text(variant);
      ASSERT_EQ(fault(read), "no failure") << entry.path() << variant;
      EXPECT_TRUE(read->games.front() == expected) << entry.path() << variant;
    }
  }
}

TEST(Import, OffersTheWholeMovesOfAReplayThatIsCutOff) {
  const std::u32string letters = letters_of(fixture("verse.vrs"));
  const Import read = import_text(utf8(letters.substr(0, 6 + (3 * 12) + 2))).value();
  EXPECT_TRUE(read.cut_off);
  EXPECT_EQ(read.games.front().header.moves, 10);
}

TEST(Import, NamesTheCauseAndThePlace) {
  EXPECT_EQ(fault(import_text("2x3-1_00000g01A")), "move 1 slides nothing");
  EXPECT_EQ(fault(import_text("2x3-1_00000g0!C")), "move 1 is written as \"!\", which is no move");
  EXPECT_EQ(fault(import_text("2x3-1_000000")), "starting tile 2 cannot be where the file puts it");
  EXPECT_EQ(fault(import_text(R"({"grid":{"size":2,)")), "the JSON is cut off");
  EXPECT_EQ(fault(import_text(R"({"grid":{"size":2,"cells":[[null,{"value":6}],[null,null]]}})")),
            "6 is not a tile");
  EXPECT_EQ(fault(import_text("\r\n")), "the file is empty");
  EXPECT_THAT(fault(import_text("9x9-1_000")), HasSubstr("cannot be 9x9"));
  EXPECT_THAT(fault(import_text("Dear \x1b[31m")), HasSubstr("it starts \"Dear \uFFFD[31m\""));
  EXPECT_THAT(fault(import_games(Bytes(import_size_limit + 1))), HasSubstr("limit of 64 MB"));
}

}  // namespace
}  // namespace twenty48
