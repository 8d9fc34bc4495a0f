#include "fuzz.hpp"
#include "session/daily.hpp"
#include "session/statistics.hpp"

/// Opens the input as the page opens a stored game, piece by piece, and plays on.
void twenty48::try_input(ByteView input) {
  Fields fields(as_text(input));
  const auto header = read_header(fields);
  if (!header) {
    insist_on_clean(header.error());
    return;
  }
  insist(read_header(write_header(*header)) == *header);
  insist(statistics_of({&*header, 1}, header->size(), header->rule).games <= 1);
  insist(daily_streak({&*header, 1}, "2026-01-01") <= 1);

  Session session({*header, Line::awaiting(header->moves)});
  for (std::size_t index = 0; index < session.record().line.run_count(); ++index, fields.next()) {
    const auto run = read_run(fields.value(), header->size(), index);
    if (!run || !session.receive(index, *run)) return;
  }
  for (const Direction direction : directions) {
    const Position before = session.header().position;
    if (session.move(direction, 0)) insist(session.undo(0) && session.header().position == before);
  }
}
