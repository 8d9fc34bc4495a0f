import { newId } from "../core/game";
import type { Answer, LibraryExports, Pieces } from "../core/types";
import type { Library } from "./library";
import type { Notes } from "./notes";
import { Queue } from "./queue";

export type Standing = Answer<LibraryExports["daily_standing"]>;
export type DailyResult = Standing["results"][number];

const KIND = "daily";

/** Keeps the result of each daily game apart from the game. The core decides which one stands. */
export class DailyResults {
  private waiting: string[] = [];
  private next: Promise<Standing> | undefined;
  private readonly queue = new Queue();

  constructor(
    private readonly records: LibraryExports,
    private readonly notes: Pick<Notes, "define" | "all" | "put">,
    private readonly library: Pick<Library, "headers">,
  ) {
    notes.define(KIND, records.merge_daily);
  }

  /** Takes the stored games into account too, since an imported or old one has no note. */
  async standing(today: string): Promise<Standing> {
    return this.note(await this.library.headers(), today);
  }

  /** Stores any result that these games' headers change. Calls that come in a rush share a write. */
  note(headers: string[], today: string): Promise<Standing> {
    this.waiting = this.waiting.concat(headers);
    this.next ??= this.queue.ask(() => this.write(today));
    return this.next;
  }

  /** The streak as it stood on `date`. */
  streakOn(date: string, results: DailyResult[]): number {
    const stored = results.map(({ text }) => text);
    return this.records.daily_standing(stored, [], date).streak;
  }

  /** A new game for `date`: its first attempt, or practice. Throws a `Refusal` if it has none. */
  deal(date: string, today: string, results: DailyResult[]): Pieces {
    const stored = results.map(({ text }) => text);
    return this.records.daily_record(newId(), Date.now(), date, today, stored);
  }

  private async write(today: string): Promise<Standing> {
    const headers = this.waiting;
    [this.waiting, this.next] = [[], undefined];
    const stored = await this.notes.all(KIND);
    const standing = this.records.daily_standing([...stored.values()], headers, today);
    const changed = standing.results.filter(({ date, text }) => stored.get(date) !== text);
    await Promise.all(changed.map(({ date, text }) => this.notes.put(KIND, date, text)));
    return standing;
  }
}
