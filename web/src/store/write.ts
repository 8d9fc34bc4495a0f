import type { Pieces } from "../core/types";
import { type Database, type Revision, runsOf } from "./database";

/** A change to one game: its header, and all its runs from `firstRun` on. */
export interface Write extends Pieces {
  id: string;
  firstRun: number;
  /** The revision that the change started from. */
  base?: Revision;
  revision: Revision;
  bests: [string, number][];
  /** The keys in `current` that should name this game. */
  slots: string[];
}

export function isSame(one: Revision | undefined, other: Revision | undefined): boolean {
  return one?.writer === other?.writer && one?.count === other?.count;
}

/**
 * Stores the writes in one transaction. Returns false if another tab had changed one of the games,
 * which is then left as it was.
 */
export async function commit(
  database: Database,
  writes: Write[],
  bests = writes.flatMap((write) => write.bests),
): Promise<boolean> {
  const transaction = database.transaction(["games", "runs", "bests", "current"], "readwrite");
  const [games, runs, current] = [
    transaction.objectStore("games"),
    transaction.objectStore("runs"),
    transaction.objectStore("current"),
  ];

  const raise = async ([key, score]: [string, number]): Promise<void> => {
    const store = transaction.objectStore("bests");
    if (!(Number(await store.get(key)) >= score)) await store.put(score, key);
  };

  const put = async (write: Write): Promise<boolean> => {
    const { id, header, revision, firstRun } = write;
    const stored = await games.get(id);
    const isOurs = stored?.revision?.writer === revision.writer;
    if (isOurs && stored.revision.count >= revision.count) return true;
    if (stored ? !isOurs && !isSame(stored.revision, write.base) : firstRun > 0) return false;
    await Promise.all([
      games.put({ header, revision }, id),
      stored && runs.delete(runsOf(id, firstRun + write.runs.length)),
      ...write.runs.map((run, index) => runs.put(run, [id, firstRun + index])),
      ...write.slots.map((slot) => current.put(id, slot)),
    ]);
    return true;
  };

  try {
    const [results] = await Promise.all([
      Promise.all(writes.map(put)),
      ...bests.map(raise),
      transaction.done,
    ]);
    return results.every(Boolean);
  } catch (error) {
    // A request that throws at once would otherwise leave the earlier ones to be committed.
    try {
      transaction.abort();
    } catch {}
    throw transaction.error ?? error;
  }
}
