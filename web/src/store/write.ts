import type { Pieces } from "../core/types";
import { runsOf } from "./database";
import { get, storeOf, transact } from "./requests";
import { includes, type Revision, type Version } from "./version";
import type { Entry } from "./waiting";

/** A change to one game: its header, and all its runs from `firstRun` on. */
export interface Write extends Pieces, Version {
  id: string;
  firstRun: number;
  /** The revision whose earlier runs it relies on. */
  base?: Revision;
}

/**
 * Why a write was not made. `known`: the stored game has it already. `conflict`: the stored game
 * has moves that it lacks. `gap`: the earlier runs that it relies on are not there.
 */
export type Obstacle = "known" | "conflict" | "gap";

/** A best is only ever raised. */
export function putEntries(transaction: IDBTransaction, entries: Entry[]): Promise<unknown> {
  const put = async ([name, key, value]: Entry): Promise<unknown> =>
    (name === "bests" && Number(await get(transaction, name, key)) >= value) ||
    storeOf(transaction, name).put(value, key);
  return Promise.all(entries.map(put));
}

/** Stores the write and the entries together, or gives the obstacle and stores nothing. */
export function commit(
  database: IDBDatabase,
  { id, header, runs, firstRun, base, revision, past }: Write,
  entries: Entry[],
): Promise<Obstacle | undefined> {
  return transact(database, async (transaction) => {
    const stored = await get(transaction, "games", id);
    if (includes(stored, revision)) return "known";
    if (stored !== undefined && !includes({ revision, past }, stored?.revision))
      return stored?.header === header ? "known" : "conflict";
    if (firstRun > 0 && (stored?.runs || !includes(stored, base))) return "gap";
    storeOf(transaction, "games").put({ header, revision, past }, id);
    const store = storeOf(transaction, "runs");
    store.delete(runsOf(id, firstRun + runs.length));
    for (const [index, run] of runs.entries()) store.put(run, [id, firstRun + index]);
    await putEntries(transaction, entries);
    return undefined;
  });
}

export function erase(transaction: IDBTransaction, id: string): void {
  storeOf(transaction, "games").delete(id);
  storeOf(transaction, "runs").delete(runsOf(id));
  storeOf(transaction, "reviews").delete(id);
}
