#include "fuzz.hpp"
#include "session/session.hpp"

/// Opens the input as the page opens a stored game, piece by piece, and plays on.
void twenty48::try_input(ByteView input) {
  Fields fields(as_text(input));
  const auto header = read_header(fields);
  if (!header) {
    insist_on_clean(header.error());
    return;
  }
  insist(read_header(write_header(*header)) == *header);
  // The header that is listed must be the one that a whole reading gives.
  Fields whole(as_text(input));
  const auto game = read_record(whole);
  insist(!game || game->cut_off || game->record.header == *header);

  Session session({*header, Line::awaiting(header->moves)});
  for (std::size_t index = 0; index < session.record().line.run_count(); ++index, fields.next()) {
    const auto run = read_run(fields.value(), header->size(), index);
    if (!run || !session.receive(index, *run)) return;
  }
  insist(!game || game->cut_off || game->record.line == session.record().line);
  for (const Direction direction : directions) {
    const Position before = session.header().position;
    if (session.move(direction, 0)) insist(session.undo(0) && session.header().position == before);
  }
}
