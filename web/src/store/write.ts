import type { IDBPTransaction, StoreNames } from "idb";
import type { Pieces } from "../core/types";
import { type Database, runsOf, type Schema } from "./database";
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

type Transaction = IDBPTransaction<Schema, StoreNames<Schema>[], "readwrite">;

/** Makes all of a change or none of it. Throws the cause, not the abort that followed. */
export async function transact<T>(
  database: Database,
  change: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  const transaction = database.transaction([...database.objectStoreNames], "readwrite");
  try {
    return (await Promise.all([change(transaction), transaction.done]))[0];
  } catch (error) {
    // A request that throws at once would otherwise leave the earlier ones to be committed.
    try {
      transaction.abort();
    } catch {}
    throw transaction.error ?? error;
  }
}

/** A best is only ever raised. */
export function putEntries(transaction: Transaction, entries: Entry[]): Promise<unknown> {
  const put = async ([name, key, value]: Entry): Promise<unknown> => {
    const store = transaction.objectStore(name);
    return (name === "bests" && Number(await store.get(key)) >= value) || store.put(value, key);
  };
  return Promise.all(entries.map(put));
}

/** Stores the write and the entries together, or gives the obstacle and stores nothing. */
export function commit(
  database: Database,
  { id, header, runs, firstRun, base, revision, past }: Write,
  entries: Entry[],
): Promise<Obstacle | undefined> {
  return transact(database, async (transaction) => {
    const [games, runStore] = [transaction.objectStore("games"), transaction.objectStore("runs")];
    const stored = await games.get(id);
    if (includes(stored, revision)) return "known";
    if (stored !== undefined && !includes({ revision, past }, stored?.revision))
      return stored?.header === header ? "known" : "conflict";
    if (firstRun > 0 && !includes(stored, base)) return "gap";
    const putRun = async (run: string, index: number): Promise<unknown> =>
      runStore.put(run, [id, firstRun + index]);
    await Promise.all([
      games.put({ header, revision, past }, id),
      runStore.delete(runsOf(id, firstRun + runs.length)),
      ...runs.map(putRun),
      putEntries(transaction, entries),
    ]);
    return undefined;
  });
}

export function erase(transaction: Transaction, id: string): Promise<unknown> {
  return Promise.all([
    transaction.objectStore("games").delete(id),
    transaction.objectStore("runs").delete(runsOf(id)),
    transaction.objectStore("reviews").delete(id),
  ]);
}
