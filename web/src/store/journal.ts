// A game that the database has not taken is left in local storage, which answers at once. There a
// reload and other tabs find it. That covers a page that closes in mid-write, and writes that fail.

import { Game } from "../core/game";
import type { GameExports } from "../core/types";
import { runsOf } from "./database";
import { localKeys, writeLocal } from "./local";
import { get, getRuns } from "./requests";
import { includes } from "./version";
import type { Write } from "./write";

export interface Journal extends Write {
  /** The suffix for its id, should it become a second line. The oldest journals have none. */
  fork?: string;
}

const PREFIX = "twenty48.journal.";

export const journalKeys = (): string[] => localKeys(PREFIX);

/** Gives its key, unless the write fails. A journal never changes, so any tab may remove it. */
export function writeJournal(journal: Journal): string | undefined {
  const key = `${PREFIX}${journal.revision.writer}.${journal.revision.count}`;
  return writeLocal(key, journal) ? key : undefined;
}

/**
 * The game of a journal that lacks its earlier runs; nothing if it is stored already. Where the
 * stored runs no longer lead to it, its position is all that is left.
 */
export async function completeJournal(
  database: IDBDatabase,
  core: GameExports,
  journal: Journal,
): Promise<Game | null> {
  const { id, header, firstRun, revision } = journal;
  const transaction = database.transaction(["games", "runs"]);
  const [stored, apart] = await Promise.all([
    get(transaction, "games", id),
    getRuns(transaction, runsOf(id), firstRun),
  ]);
  if (includes(stored, revision)) return null;
  const runs = stored?.runs ?? apart;
  runs.length = firstRun;
  const game = Game.open(core, { header, runs: runs.concat(journal.runs) });
  try {
    game.reach(firstRun * game.state.runLength);
    return game;
  } catch {
    return game.branch("salvage", "");
  }
}
