import type { Argument } from "../bridge/module";
import { t } from "../text/translate";
import type { Failure, Job, Reply } from "./protocol";

interface Waiter {
  resolve(answer: unknown): void;
  reject(error: unknown): void;
  progress?: (share: number) => void;
}

function errorFor(failure: Failure): unknown {
  if ("error" in failure) return failure;
  if ("other" in failure) return new Error(failure.other);
  return new Error(
    navigator.onLine
      ? t("the download failed")
      : t("you are offline, and it has not been downloaded yet"),
  );
}

/** coach.wasm in a worker of its own. */
export class Remote {
  private readonly worker = new Worker(ASSETS.worker);
  private readonly waiters = new Map<number, Waiter>();
  private sent = 0;
  private isBroken = false;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const waiter = this.waiters.get(data.id);
      if ("progress" in data) return waiter?.progress?.(data.progress);
      this.waiters.delete(data.id);
      return "failure" in data
        ? waiter?.reject(errorFor(data.failure))
        : waiter?.resolve(data.answer);
    };
    this.worker.onerror = () => {
      this.isBroken = true;
      for (const waiter of this.waiters.values()) waiter.reject(errorFor({ download: true }));
    };
  }

  /** Does one piece of work in a new worker, whose memory is then given back. */
  static async once<T>(work: (remote: Remote) => Promise<T>): Promise<T> {
    const remote = new Remote();
    return work(remote).finally(() => remote.close());
  }

  call<T>(name: string, ...args: Argument[]): Promise<T> {
    return this.send({ name, args });
  }

  prepare(size: string, progress: (share: number) => void): Promise<void> {
    return this.send({ prepare: size }, progress);
  }

  close(): void {
    this.worker.terminate();
  }

  private send<T>(job: Job, progress?: (share: number) => void): Promise<T> {
    if (this.isBroken) return Promise.reject(errorFor({ download: true }));
    return new Promise((resolve, reject) => {
      this.waiters.set(++this.sent, { resolve: resolve as Waiter["resolve"], reject, progress });
      this.worker.postMessage({ id: this.sent, job });
    });
  }
}
