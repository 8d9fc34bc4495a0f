import { Remote } from "./remote";

export interface Errand<T> {
  size: string;
  /** False once the answer is no longer wanted, say because the board has changed. */
  isWanted(): boolean;
  /** The share of the weights that has been downloaded. */
  progress?(share: number): void;
  work(remote: Remote): Promise<T>;
}

/** The engine, which serves one board size and one errand at a time. */
export class Coach {
  private remote: Remote | undefined;
  private size = "";
  private last: Promise<unknown> = Promise.resolve();
  private progress: ((share: number) => void) | undefined;

  /** Gives nothing if the errand stops being wanted, before its turn or during it. */
  ask<T>(errand: Errand<T>): Promise<T | undefined> {
    // A download may outlast the errand that began it; the newest one shows its progress.
    this.progress = (share) => errand.isWanted() && errand.progress?.(share);
    const result = this.last.then(() => this.run(errand));
    this.last = result.catch(() => {});
    return result;
  }

  private async run<T>({ size, isWanted, work }: Errand<T>): Promise<T | undefined> {
    try {
      if (!isWanted()) return undefined;
      if (!this.remote || this.size !== size) {
        // A worker never gives memory back, so each network gets a new one.
        this.remote?.close();
        this.remote = new Remote();
        this.size = size;
        await this.remote.prepare(size, (share) => this.progress?.(share));
      }
      const answer = isWanted() ? await work(this.remote) : undefined;
      return isWanted() ? answer : undefined;
    } catch (error) {
      this.remote?.close();
      this.remote = undefined;
      if (isWanted()) throw error;
      return undefined;
    }
  }
}
