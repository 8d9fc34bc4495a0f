import type { Handle } from "../core/values";
import { type Api, Remote, WorkerStopped } from "./remote";

export interface Job<T> {
  size: string;
  /** The code of the latest board that the job is about. A late one needs more weights. */
  board?: string;
  /** Hears that those could not be had, and that the job goes on without them. */
  lacksWeights?(): void;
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
  /** When the weights for late boards last failed to come. */
  failedAt?: number;
}

/** Autoplay asks many times a second, and must not start a failing download each time. */
const RETRY_MS = 30_000;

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

  /** Returns whether the engine has all the weights that serve this board. */
  private async prepareFor(engine: Engine, board: string | undefined): Promise<boolean> {
    if (!board || !this.usesWeights) return true;
    if (engine.failedAt && Date.now() - engine.failedAt < RETRY_MS) return false;
    try {
      await engine.remote.prepareFor(await engine.coach, board, (share) => this.progress?.(share));
      return true;
    } catch {
      engine.failedAt = Date.now();
      return false;
    }
  }

  private async run<T>(job: Job<T>, mayRestart: boolean): Promise<T | undefined> {
    const { size, isWanted, work } = job;
    if (!isWanted()) return undefined;
    try {
      const engine = this.engineFor(size);
      const { remote } = engine;
      const handle = await engine.coach;
      if (!(await this.prepareFor(engine, job.board))) job.lacksWeights?.();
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
