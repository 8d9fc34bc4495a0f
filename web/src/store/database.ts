import type { DBSchema, IDBPDatabase } from "idb";

/** Who wrote a game last, and which of that writer's writes it was. */
export interface Revision {
  writer: string;
  count: number;
}

export interface StoredGame {
  header: string;
  revision: Revision;
  /** When it was deleted. It stays for a while, so that deleting can be undone. */
  deleted?: number;
}

/** docs/formats.md describes these. */
export interface Schema extends DBSchema {
  games: { key: string; value: StoredGame };
  runs: { key: [string, number]; value: string };
  bests: { key: string; value: number };
  current: { key: string; value: string };
  reviews: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

export const DATABASE = "twenty48";
export const VERSION = 1;

export function upgrade(database: Database | IDBDatabase): void {
  for (const name of ["games", "runs", "bests", "current", "reviews"] as const)
    (database as Database).createObjectStore(name);
}

/** The key, in `current`, of the game to open at the start. */
export const ACTIVE = "active";

export function runsOf(id: string, first = 0, last = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([id, first], [id, last]);
}
