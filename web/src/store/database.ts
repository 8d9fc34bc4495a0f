import { type DBSchema, type IDBPDatabase, openDB } from "idb";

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
interface Schema extends DBSchema {
  games: { key: string; value: StoredGame };
  runs: { key: [string, number]; value: string };
  bests: { key: string; value: number };
  current: { key: string; value: string };
  reviews: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

/** The key, in `current`, of the game to open at the start. */
export const ACTIVE = "active";

export function runsOf(id: string, first = 0, last = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([id, first], [id, last]);
}

/** Some browsers neither open a blocked database nor say so. */
const PATIENCE_MS = 8000;

let connection: Promise<Database> | undefined;

function forget(): void {
  connection = undefined;
}

function connect(): Promise<Database> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("timeout")), PATIENCE_MS);
    const opening = openDB<Schema>("twenty48", 1, {
      upgrade(database) {
        for (const name of ["games", "runs", "bests", "current", "reviews"] as const) {
          database.createObjectStore(name);
        }
      },
      blocking() {
        void opening.then((database) => database.close());
        forget();
      },
      terminated: forget,
    });
    opening.then(resolve, reject);
  });
}

/** Gives the open database, connecting again whenever it has to. */
export function openDatabase(): Promise<Database> {
  connection ??= connect().catch((error: unknown) => {
    forget();
    throw error;
  });
  return connection;
}
