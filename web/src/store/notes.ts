import type { Shelf } from "./shelf";

/** Of two values for one key, the one to keep, or a blend. Throws a `Refusal` if one is damaged. */
export type Merge = (ours: string, theirs: string) => string | Promise<string>;

/** Small entries of text beside the games, such as daily results. Only the core reads them. */
export class Notes {
  private readonly merges = new Map<string, Merge>();
  private readonly kinds = new Map<string, Map<string, string>>();

  constructor(readonly shelf: Shelf) {}

  /** Says how an imported note of this kind meets a stored one with its key. */
  define(kind: string, merge: Merge): void {
    this.merges.set(kind, merge);
  }

  async all(kind: string): Promise<Map<string, string>> {
    return new Map(this.kinds.get(kind));
  }

  async put(kind: string, key: string, value: string): Promise<void> {
    this.kinds.set(kind, (this.kinds.get(kind) ?? new Map()).set(key, value));
  }
}
