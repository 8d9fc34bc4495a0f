import type { Handle } from "../core/values";
import { type Api, Remote, WorkerStopped } from "./remote";

export interface Job<T> {
  size: string;
  /** False once the answer is no longer wanted, say because the board has changed. */
  isWanted(): boolean;
  /** The share of the weights that has been downloaded. */
  progress?(share: number): void;
  work(api: Api, coach: Handle<"coach">): Promise<T>;
}

interface Engine {
  size: string;
  remote: Remote;
  coach: Promise<Handle<"coach">>;
}

/** The engine. Its worker serves one board size, and runs one job at a time. */
export class Coach {
  private engine: Engine | undefined;
  private last: Promise<unknown> = Promise.resolve();
  private progress: ((share: number) => void) | undefined;

  /** Without weights it downloads none, and works by the rules alone. */
  constructor(private readonly usesWeights = true) {}

  /** Gives nothing if the job stops being wanted, before its turn or during it. */
  ask<T>(job: Job<T>): Promise<T | undefined> {
    // A download may outlast the job that began it; the newest one shows its progress.
    this.progress = (share) => job.isWanted() && job.progress?.(share);
    // Work for another size, such as a download that has stalled, must not hold this job up.
    if (this.engine?.size !== job.size) this.stop();
    const result = this.last.then(() => this.run(job, true));
    this.last = result.catch(() => {});
    return result;
  }

  /** Ends the worker, which gives its memory back. The next job starts another. */
  stop(): void {
    this.engine?.remote.close();
    this.engine = undefined;
  }

  /** A worker never gives memory back, so each network gets a new one. */
  private engineFor(size: string): Engine {
    if (this.engine?.size === size) return this.engine;
    this.stop();
    const remote = new Remote();
    const coach = this.usesWeights
      ? remote.prepare(size, (share) => this.progress?.(share))
      : remote.run((api) => api.new_coach(size, "", new Uint8Array()));
    this.engine = { size, remote, coach };
    return this.engine;
  }

  private async run<T>(job: Job<T>, mayRestart: boolean): Promise<T | undefined> {
    const { size, isWanted, work } = job;
    if (!isWanted()) return undefined;
    try {
      const { remote, coach } = this.engineFor(size);
      const handle = await coach;
      const answer = isWanted() ? await remote.run((api) => work(api, handle)) : undefined;
      return isWanted() ? answer : undefined;
    } catch (error) {
      this.stop();
      if (mayRestart && error instanceof WorkerStopped) return this.run(job, false);
      if (isWanted()) throw error;
      return undefined;
    }
  }
}
