import { type Remote as Proxied, wrap } from "comlink";
import { t } from "../i18n/translate";
import { refetch } from "../store/refetch";
import type { DownloadFailure, WorkerApi, WorkerBasics } from "./protocol";

export type Api = Proxied<WorkerApi>;

/** The worker has died or hangs. A new one may well do the same job. */
export class WorkerStopped extends Error {}

/** How long a worker spends on one step of a long job. */
export const STEP_MS = 50;

const PING_MS = 1000;
/** Every job is short, so a worker that misses this many pings in a row is dead. */
const MOST_MISSED = 8;

function downloadError(): Error {
  return new Error(
    navigator.onLine
      ? t("the download failed")
      : t("you are offline, and it has not been downloaded yet"),
  );
}

/** What the worker threw, with words for a download that failed. */
export function plainly(error: unknown): unknown {
  return (error as DownloadFailure | undefined)?.download ? downloadError() : error;
}

/** A WebAssembly module in a worker of its own. */
export class WorkerLink<Offered extends WorkerBasics> {
  private readonly worker: Worker;
  private readonly api: Proxied<WorkerBasics>;
  private readonly loaded: Promise<void>;
  private readonly waiting = new Set<(error: Error) => void>();
  private failure: Error | undefined;
  private missed = 0;
  private readonly watch = setInterval(() => this.ping(), PING_MS);

  constructor(script: string) {
    this.worker = new Worker(script);
    this.api = wrap<WorkerBasics>(this.worker);
    this.loaded = this.api.load();
    // A worker that fails before it has sent anything had a script that was missing or cut short.
    let hasStarted = false;
    this.worker.onmessage = () => {
      hasStarted = true;
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      if (!hasStarted) void refetch(script);
      this.close(hasStarted ? new WorkerStopped(event.message) : downloadError());
    };
    this.loaded.catch(() => {});
  }

  /** Fails, and does not hang, if the worker stops or is closed meanwhile. */
  run<T>(work: (api: Proxied<Offered>) => Promise<T>): Promise<T> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      this.loaded
        .then(() => work(this.api as unknown as Proxied<Offered>))
        .then(resolve, (error) => reject(plainly(error)))
        .finally(() => this.waiting.delete(reject));
    });
  }

  close(why: Error = new WorkerStopped(t("it stopped answering"))): void {
    this.failure ??= why;
    clearInterval(this.watch);
    this.worker.terminate();
    for (const reject of this.waiting) reject(why);
    this.waiting.clear();
  }

  private ping(): void {
    if (this.waiting.size === 0) return;
    if (++this.missed > MOST_MISSED) this.close();
    void this.api.ping().then(() => {
      this.missed = 0;
    });
  }
}

/** coach.wasm in a worker of its own. */
export class Remote extends WorkerLink<WorkerApi> {
  constructor() {
    super(ASSETS.worker);
  }

  /** Does one piece of work in a new worker, whose memory is then given back. */
  static async once<T>(work: (api: Api) => Promise<T>): Promise<T> {
    const remote = new Remote();
    return remote.run(work).finally(() => remote.close());
  }
}
