// Runs coach.wasm off the main thread. Each job is short or, like a review, is asked for in steps.

import { expose } from "comlink";
import { loadModule } from "../core/module";
import type { CoachExports } from "../core/types";
import { download } from "./download";
import type { WorkerApi } from "./protocol";
import { prepare } from "./weights";

async function loadCoach(): Promise<CoachExports> {
  const bytes = await download(ASSETS.coach);
  // A browser without SIMD cannot compile it, and gets the same coach in plain instructions.
  return loadModule<CoachExports>(bytes).catch(async () =>
    loadModule(await download(ASSETS.plainCoach)),
  );
}

const own: Omit<WorkerApi, keyof CoachExports> = {
  load: async () => void Object.assign(own, await loadCoach()),
  prepare: (size, progress) => prepare(own as WorkerApi, size, progress),
  ping: () => {},
};

expose(own);
