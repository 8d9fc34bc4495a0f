import type { Board } from "../../core/types";
import { t } from "../../i18n/translate";
import type { Needs } from "../../shell/services";
import { readLocal, writeLocal } from "../../store/local";
import { type Place, pathOf, placeOf } from "./address";
import { type Follower, type Line, movesOf, partsOf } from "./follower";

const LAST = "twenty48.followed";

export const isKept = (line: Line): boolean => line.kept?.moves === movesOf(line);

/** Stores a line as an imported game, or brings that game up to date. Gives its id, if it could. */
export async function keep(
  { records, library, notices }: Needs<"records" | "library" | "notices">,
  line: Line,
): Promise<string | undefined> {
  const [code, moves, rule] = partsOf(line);
  const { kept } = line;
  const { game, base } = records.follow_game(code, moves, rule, kept?.id ?? "", Date.now());
  const batch = { games: [game], bests: [], notes: [] };
  const { ids, known } = await library.merge([batch], async (ours, theirs) =>
    records.merge_arrived(ours, theirs, kept?.base ?? 0),
  );
  const [id] = ids;
  // After an undo alone, the stored game stays the longer one.
  if (id) line.kept = { id, moves, base: known > 0 && kept ? kept.base : base };
  else notices.show({ topic: "follow", text: t("There is no room to keep this game.") });
  return id;
}

/** A phone may close the page while its player is in the other app, and open it with no address. */
export function rememberLast({ place, made, line: { kept } }: Follower): void {
  writeLocal(LAST, { path: pathOf("follow", place), made, id: kept?.id, base: kept?.base });
}

/** The game that the line at this place was kept as before a reload, so that Keep updates it. */
export function lastKept(place: Place): Line["kept"] {
  const { path, id, base } = readLocal<Record<string, unknown>>(LAST) ?? {};
  const isKnown = typeof id === "string" && typeof base === "number";
  return isKnown && path === pathOf("follow", place) ? { id, base } : undefined;
}

export function lastFollowed(): { path: string; made: number } | undefined {
  const { path, made } = readLocal<{ path?: unknown; made?: unknown }>(LAST) ?? {};
  return typeof path === "string" && typeof made === "number" ? { path, made } : undefined;
}

/** The game last followed, if its moves can lead to `board`. Sharing a screenshot reloads the page. */
export function leadingTo({ records }: Needs<"records">, board: Board): Place | undefined {
  const place = placeOf(lastFollowed()?.path.split("/").slice(1) ?? []);
  const { code, moves = "", rule } = place;
  try {
    const { kind, undone } = records.follow_change(code, moves, rule, board.code, []);
    return moves && (kind === "none" || kind === "moves") && undone === 0 ? place : undefined;
  } catch {
    return undefined; // Nothing has been followed, or its address is damaged.
  }
}
