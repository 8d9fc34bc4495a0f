// Runs coach.wasm off the main thread. Each job is short or, like a review, is asked for in steps.

import { isRefusal, Module } from "../bridge/module";
import { download } from "./download";
import type { Failure, Job, Reply } from "./protocol";
import { prepare } from "./weights";

declare const self: DedicatedWorkerGlobalScope;

async function loadCoach(): Promise<Module> {
  const bytes = await download(ASSETS.coach);
  // A browser without SIMD cannot compile it, and gets the same coach in plain instructions.
  return Module.load(bytes).catch(async () => Module.load(await download(ASSETS.plainCoach)));
}

let loading: Promise<Module> | undefined;

self.onmessage = async ({ data: { id, job } }: MessageEvent<{ id: number; job: Job }>) => {
  const reply = (message: Reply): void => self.postMessage(message);
  try {
    loading ??= loadCoach();
    const coach = await loading;
    const answer =
      "prepare" in job
        ? await prepare(coach, job.prepare, (progress) => reply({ id, progress }))
        : coach.call(job.name, ...job.args);
    reply({ id, answer });
  } catch (error) {
    const isKnown =
      isRefusal(error) || (typeof error === "object" && error !== null && "download" in error);
    reply({ id, failure: isKnown ? (error as Failure) : { other: String(error) } });
  }
};
