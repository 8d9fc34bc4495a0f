// IndexedDB as promises. A library for this would add a kilobyte to the first load, and a promise
// to each request of a large import.

import type { Schema } from "./database";

type Name = keyof Schema;
/** Reads that share a transaction see the same state. */
type Source = IDBDatabase | IDBTransaction;

export function answer<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export function storeOf(source: Source, name: Name): IDBObjectStore {
  return ("transaction" in source ? source.transaction(name) : source).objectStore(name);
}

export function get<N extends Name>(
  source: Source,
  name: N,
  key: string,
): Promise<Schema[N] | undefined> {
  return answer(storeOf(source, name).get(key));
}

/** Every key of a store, with its value. */
export async function getAll<N extends Name, Key = string>(
  source: Source,
  name: N,
): Promise<[Key, Schema[N]][]> {
  const store = storeOf(source, name);
  const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
  return keys.map((key, index) => [key as Key, values[index]]);
}

export function getRuns(source: Source, range: IDBKeyRange, most?: number): Promise<string[]> {
  return answer(storeOf(source, "runs").getAll(range, most));
}

/** Makes all of a change or none of it. Throws the cause, not the abort that followed. */
export function transact<T>(
  database: IDBDatabase,
  change: (transaction: IDBTransaction) => Promise<T>,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(database.objectStoreNames, "readwrite");
    const result = change(transaction);
    transaction.oncomplete = () => resolve(result);
    let thrown: unknown;
    transaction.onabort = () => reject(transaction.error ?? thrown);
    // A request that throws at once would otherwise leave the earlier ones to be committed.
    const abort = (error: unknown): void => {
      thrown = error;
      transaction.abort();
    };
    result.catch(abort).catch(() => {});
  });
}
