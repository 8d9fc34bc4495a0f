import { localKeys, readLocal, writeLocal } from "./local";

export type Entry =
  | [store: "bests", key: string, value: number]
  | [store: "current" | "notes", key: string, value: string];

const PREFIX = "twenty48.waiting.";

const nameOf = ([store, key]: Entry): string => `${PREFIX}${store}.${key}`;

/** Whether another tab has left a higher best. */
const isBeaten = (entry: Entry): boolean =>
  entry[0] === "bests" && Number(readLocal<Entry>(nameOf(entry))?.[2]) > entry[2];

/** Small entries that the database has not taken yet: this tab's, and those that any tab has shared. */
export class Waiting {
  private readonly own = new Map<string, Entry>();

  set(...entry: Entry): void {
    if (isBeaten(entry)) return;
    writeLocal(nameOf(entry), undefined);
    this.own.set(nameOf(entry), entry);
  }

  all(): Entry[] {
    const all = new Map(this.own);
    for (const name of localKeys(PREFIX)) {
      const entry = readLocal<Entry>(name);
      if (Array.isArray(entry) && nameOf(entry) === name) all.set(name, entry);
    }
    return [...all.values()];
  }

  /** Moves this tab's entries to local storage, where a reload and other tabs find them. */
  share(): void {
    for (const [name, entry] of this.own)
      if (isBeaten(entry) || writeLocal(name, entry)) this.own.delete(name);
  }

  /** Forgets entries that are now stored, unless they have changed since. */
  forget(stored: Entry[]): void {
    for (const entry of stored) {
      const name = nameOf(entry);
      if (this.own.get(name)?.[2] === entry[2]) this.own.delete(name);
      if (readLocal<Entry>(name)?.[2] === entry[2]) writeLocal(name, undefined);
    }
  }
}
