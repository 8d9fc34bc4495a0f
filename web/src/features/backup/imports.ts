import type { Remote } from "../../coach/remote";
import { isRefusal } from "../../core/values";
import { t } from "../../i18n/translate";
import type { Library } from "../../store/library";
import type { Merged } from "../../store/merge";
import { type FileBatch, type Run, readFile } from "./read-file";

/** What became of one file. With neither `merged` nor `error`, it was cancelled before its turn. */
export interface Outcome {
  name: string;
  /** The last batch that was read, which knows the most about the file. */
  read?: FileBatch;
  merged?: Merged;
  error?: unknown;
}

export interface Progress {
  name: string;
  /** Games taken in so far, and in the whole file; 0 until the file has been opened. */
  count: number;
  total: number;
}

type Reader = Pick<Remote, "run" | "close">;

/** Imports files one after another. Files that come meanwhile join the same run and its summary. */
export class Imports {
  /** Set while files are being imported. */
  progress: Progress | undefined;
  /** Of the run in progress, or else of the last one. */
  outcomes: Outcome[] = [];
  readonly listeners = new Set<() => void>();
  private readonly waiting: Blob[] = [];
  private cancelling = new AbortController();
  private reader: Reader | undefined;

  constructor(
    private readonly library: Pick<Library, "merge">,
    private readonly newReader: () => Reader,
  ) {}

  /** Gives the outcomes at the end, or nothing if the files joined a run that had begun. */
  async add(files: Blob[]): Promise<Outcome[] | undefined> {
    this.waiting.push(...files);
    if (this.progress) return undefined;
    this.outcomes = [];
    this.cancelling = new AbortController();
    for (let file = this.waiting.shift(); file; file = this.waiting.shift()) {
      const name = file instanceof File ? file.name : t("This text");
      this.show({ name, count: 0, total: 0 });
      this.outcomes.push(this.cancelling.signal.aborted ? { name } : await this.take(file, name));
    }
    this.closeReader();
    this.show(undefined);
    return this.outcomes;
  }

  /** Games that are already stored stay. */
  cancel(): void {
    this.cancelling.abort();
    // Nothing is stored of a file that is not open yet, and the reader's download may have stalled.
    if (this.progress?.total === 0) this.closeReader();
  }

  /** Drops the outcomes, once the player has been told of them elsewhere. */
  forget(): void {
    this.outcomes = [];
    this.show(this.progress);
  }

  private async take(file: Blob, name: string): Promise<Outcome> {
    const outcome: Outcome = { name };
    const { signal } = this.cancelling;
    try {
      this.reader ??= this.newReader();
      const { reader } = this;
      const run: Run = (work) => reader.run(work);
      const batches = readFile(run, file, (batch) => {
        outcome.read = batch;
        this.show({ name, count: this.progress?.count ?? 0, total: Math.max(batch.total, 1) });
      });
      outcome.merged = await this.library.merge(
        batches,
        (ours, theirs) => run((api) => api.merge_games(ours, theirs)),
        { signal, progress: (count) => this.show({ ...(this.progress as Progress), count }) },
      );
    } catch (error) {
      if (!signal.aborted) outcome.error = error;
      if (!isRefusal(error)) this.closeReader();
    }
    return outcome;
  }

  private closeReader(): void {
    this.reader?.close();
    this.reader = undefined;
  }

  private show(progress: Progress | undefined): void {
    this.progress = progress;
    for (const listener of this.listeners) listener();
  }
}
