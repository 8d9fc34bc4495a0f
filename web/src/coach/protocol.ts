import type { CoachExports } from "../core/types";
import type { Handle } from "../core/values";

/** What the worker offers: every export of coach.wasm once `load` has ended, and these. */
export interface WorkerApi extends CoachExports {
  load(): Promise<void>;
  /** Makes the coach for a size. `progress` hears the share of its weights that has come. */
  prepare(size: string, progress: (share: number) => void): Promise<Handle<"coach">>;
  ping(): void;
}

/** What the worker throws when a file could not be fetched. */
export interface DownloadFailure {
  download: true;
}
