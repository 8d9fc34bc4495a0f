import type { GameState, Layout, Turn } from "../../core/types";
import { directionName } from "../../i18n/names";
import { t } from "../../i18n/translate";

/** A move in words, for playing without sight. */
export function describeTurn(turn: Turn, { columns, cells, score, over, goal }: GameState): string {
  const [row, column] = [Math.floor(turn.spawn / columns) + 1, (turn.spawn % columns) + 1];
  return [
    t("{0}.", directionName(turn.direction)),
    turn.merges.length > 0 && t("Made {0}. Score {1}.", turn.merges.join(", "), score),
    t("New {0} at row {1}, column {2}.", cells[turn.spawn], row, column),
    turn.won && t("You made {0}!", goal),
    over && t("Game over. Final score {0}.", score),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Every tile in words, row by row. */
export function describeBoard({ rows, columns, cells }: Layout, score?: number): string {
  const lines = Array.from({ length: rows }, (_, row) => {
    const line = cells.slice(row * columns, (row + 1) * columns);
    return t("Row {0}: {1}.", row + 1, line.map((value) => value || t("empty")).join(", "));
  });
  return (score === undefined ? lines : [t("Score {0}.", score), ...lines]).join(" ");
}
