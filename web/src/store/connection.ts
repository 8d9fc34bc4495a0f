import { openDB } from "idb";
import { DATABASE, type Database, type Schema, upgrade, VERSION } from "./database";

/** Some browsers neither open a blocked database nor say so. */
const PATIENCE_MS = 8000;

let connection: Promise<Database> | undefined;

function forget(): void {
  connection = undefined;
}

function connect(): Promise<Database> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("timeout")), PATIENCE_MS);
    const opening = openDB<Schema>(DATABASE, VERSION, {
      upgrade,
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
