import { newId } from "../core/game";
import { isRefusal } from "../core/values";
import { getAll } from "./requests";
import type { Shelf } from "./shelf";

/** Of two values for one key, the one to keep, or a blend. Throws a `Refusal` if one is damaged. */
export type Merge = (ours: string, theirs: string) => string | Promise<string>;

export type Note = [kind: string, key: string, value: string];

/** The kind under which damaged notes are kept. */
const DAMAGED = "damaged";

/** A note is stored under its kind and key, as a JSON list. A `blindMark` may come third. */
const nameOf = (...parts: string[]): string => JSON.stringify(parts);

function partsOf(name: string): string[] {
  try {
    return [JSON.parse(name)].flat().map(String);
  } catch {
    return [DAMAGED, name];
  }
}

/** Small entries of text beside the games, such as daily results. Only the core reads them. */
export class Notes {
  /** They hear of each stored note that is set aside as damaged. */
  readonly damageListeners = new Set<() => void>();
  private readonly merges = new Map<string, Merge>();
  /**
   * Set while the stored notes cannot be read. A note that is put then gets this added to its name,
   * so that it overwrites nothing. `settle` later merges this second value with the stored one.
   */
  private blindMark: string | undefined;

  constructor(private readonly shelf: Shelf) {}

  /** Says how an imported note of this kind meets a stored one with its key. */
  define(kind: string, merge: Merge): void {
    this.merges.set(kind, merge);
  }

  async all(kind: string): Promise<Map<string, string>> {
    const { notes } = await this.read();
    return new Map(notes.filter(([each]) => each === kind).map(([, key, value]) => [key, value]));
  }

  /** If storage fails, the note waits like a game, and `all` and exports have it meanwhile. */
  async put(kind: string, key: string, value: string): Promise<void> {
    this.set(kind, key, value);
    await this.shelf.flush();
  }

  /** For a note that the core refuses. It is kept under another kind, and the player is told. */
  async setAside(kind: string, key: string): Promise<void> {
    const value = (await this.all(kind)).get(key);
    if (value === undefined) return;
    this.keepDamaged(kind, key, value);
    await this.put(kind, key, "");
  }

  /** Every note, stored or waiting. They are not whole if storage could not be read. */
  async read(): Promise<{ notes: Note[]; isWhole: boolean }> {
    const values = new Map<string, unknown>();
    const addWaiting = (): void => {
      for (const [store, name, value] of this.shelf.waiting.all())
        if (store === "notes") values.set(name, value);
    };
    // Before and after, since one may be stored or put while the database is being read.
    addWaiting();
    const stored = await this.shelf.attempt((database) => getAll(database, "notes"));
    addWaiting();
    this.blindMark = stored ? undefined : (this.blindMark ?? newId());
    const notes = await this.settle(new Map([...(stored ?? []), ...values]));
    return { notes, isWhole: stored !== undefined };
  }

  /** Takes in a backup's notes. Gives how many were damaged, and left out. */
  async merge(incoming: Note[]): Promise<number> {
    const { notes } = await this.read();
    const ours = new Map(notes.map(([kind, key, value]) => [nameOf(kind, key), value]));
    let damaged = 0;
    for (const [kind, key, theirs] of incoming) {
      const old = ours.get(nameOf(kind, key));
      const value = await this.blend(kind, key, old, theirs);
      if (value === undefined) damaged++;
      if (value === undefined || value === old) continue;
      ours.set(nameOf(kind, key), value);
      this.set(kind, key, value);
    }
    return damaged;
  }

  /** Folds second values into their notes, and sets aside what is not even text. */
  private async settle(values: Map<string, unknown>): Promise<Note[]> {
    const notes = new Map<string, Note>();
    const { waiting } = this.shelf;
    // A note's own name is shorter than that of any second value for it.
    for (const [name, value] of [...values].sort(([one], [other]) => one.length - other.length)) {
      const [kind, key = "", mark] = partsOf(name);
      const own = nameOf(kind, key);
      if (typeof value !== "string") {
        const note = this.keepDamaged(kind, key, String(JSON.stringify(value)));
        notes.set(nameOf(note[0], note[1]), note);
        waiting.set("notes", name, "");
      } else if (value !== "") {
        const old = notes.get(own)?.[2];
        const kept = mark ? ((await this.blend(kind, key, old, value)) ?? old ?? value) : value;
        notes.set(own, [kind, key, kept]);
        if (!mark || this.blindMark) continue;
        waiting.set("notes", own, kept);
        waiting.set("notes", name, "");
      }
    }
    return [...notes.values()];
  }

  /** The value to keep; nothing if `theirs` is damaged. A later release's kind is kept as it is. */
  private async blend(
    kind: string,
    key: string,
    ours: string | undefined,
    theirs: string,
  ): Promise<string | undefined> {
    const merge = this.merges.get(kind);
    if (!merge || ours === theirs) return ours ?? theirs;
    const merged = async (first: string): Promise<string | undefined> => {
      try {
        return await merge(first, theirs);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        return undefined;
      }
    };
    const blended = ours === undefined ? undefined : await merged(ours);
    if (blended !== undefined) return blended;
    if ((await merged(theirs)) === undefined) return undefined;
    if (ours !== undefined) this.keepDamaged(kind, key, ours);
    return theirs;
  }

  private keepDamaged(kind: string, key: string, value: string): Note {
    const note: Note = [DAMAGED, `${kind}/${key}/${newId()}`, value];
    this.set(...note);
    for (const listener of this.damageListeners) listener();
    return note;
  }

  private set(kind: string, key: string, value: string): void {
    const name = this.blindMark ? nameOf(kind, key, this.blindMark) : nameOf(kind, key);
    this.shelf.waiting.set("notes", name, value);
  }
}
