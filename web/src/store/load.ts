import { Game } from "../core/game";
import type { GameExports } from "../core/types";
import { isRefusal, type Refusal } from "../core/values";
import { runsOf } from "./database";
import { get, getRuns } from "./requests";
import type { Version } from "./version";

/** A stored game that cannot be read. It is left in storage as it is. */
export interface Unreadable extends Refusal {
  /** The game's last position, if that much was whole. */
  remains?: Game;
}

/** This many runs are read along with the header, and most games have no more. */
const FIRST_RUNS = 32;
/** This many past revisions are enough to recognise any tab that is still open. */
const MOST_PAST = 16;

/** Of a long game only the runs near the current move are awaited, so it opens as fast as a short one. */
export async function loadGame(
  database: IDBDatabase,
  core: GameExports,
  id: string,
): Promise<[Game, Version] | undefined> {
  const transaction = database.transaction(["games", "runs"]);
  const [stored, apart] = await Promise.all([
    get(transaction, "games", id),
    getRuns(transaction, runsOf(id), FIRST_RUNS),
  ]);
  if (stored === undefined || stored?.deleted) return undefined;
  const runs = stored?.runs ?? apart;
  const game = Game.open(core, { header: String(stored?.header), runs });

  if (game.state.runs > FIRST_RUNS) {
    const [first, last] = game.runsNear();
    for (const [index, run] of (await getRuns(transaction, runsOf(id, first, last))).entries())
      runs[first + index] = run;
    // In the same transaction, so that no other tab can write in between.
    game.loading = getRuns(transaction, runsOf(id)).then((all) => {
      for (const [index, run] of all.entries()) runs[index] ??= run;
      game.loading = undefined;
    });
  }
  try {
    game.reach();
  } catch (error) {
    throw isRefusal(error) ? ({ ...error, remains: game } satisfies Unreadable) : error;
  }
  return [game, { revision: stored.revision, past: stored.past?.slice(0, MOST_PAST) }];
}
