#include "record/link.hpp"

#include "fuzz.hpp"

void twenty48::try_input(ByteView input) {
  const auto link = read_link(fragment_to_open(as_text(input)).value_or(as_text(input)));
  if (!link) {
    insist_on_clean(link.error());
  } else if (const auto* seed = std::get_if<SeedLink>(&*link)) {
    insist(read_link(write_link(*seed)) == *link);
  } else if (const auto* board = std::get_if<BoardLink>(&*link)) {
    insist(read_link(write_link(*board)) == *link);
  }
}
