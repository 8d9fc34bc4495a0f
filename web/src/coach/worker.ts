// Runs coach.wasm off the main thread. Each job is short or, like a review, is asked for in steps.

import { isRefusal, Module } from "../bridge/module";
import type { Failure, Job, Reply } from "./protocol";

declare const self: DedicatedWorkerGlobalScope;

const WEIGHTS_CACHE = "twenty48-weights";
const STALL_MS = 30_000;

const addressOf = (path: string): string => new URL(`../${path}`, self.location.href).href;

async function download(
  path: string,
  progress?: (bytes: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const control = new AbortController();
  let stall = setTimeout(() => control.abort(), STALL_MS);
  try {
    // Weights are cached once they have been checked, and a retry must not get a bad copy again.
    const response = await fetch(addressOf(path), {
      signal: control.signal,
      cache: progress ? "no-store" : "default",
    });
    if (!response.ok || !response.body) throw new Error();
    const pieces: BlobPart[] = [];
    const reader = response.body.getReader();
    for (let bytes = 0, read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(stall);
      stall = setTimeout(() => control.abort(), STALL_MS);
      pieces.push(read.value);
      bytes += read.value.length;
      progress?.(bytes);
    }
    return new Uint8Array(await new Blob(pieces).arrayBuffer());
  } catch {
    throw { download: true } satisfies Failure;
  } finally {
    clearTimeout(stall);
  }
}

async function loadCoach(): Promise<Module> {
  const bytes = await download(ASSETS.coach);
  // A browser without SIMD cannot compile it, and gets the same coach in plain instructions.
  return Module.load(bytes).catch(async () => Module.load(await download(ASSETS.plainCoach)));
}

async function keep(cache: Cache, path: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  const wanted = Object.values(ASSETS.nets).map((net) => addressOf(net.path));
  for (const request of await cache.keys())
    if (!wanted.includes(request.url)) await cache.delete(request);
  await cache.put(addressOf(path), new Response(bytes));
}

async function prepare(
  coach: Module,
  size: string,
  progress: (share: number) => void,
): Promise<void> {
  const network = coach.call<string | null>("network_for", size);
  if (network === null) return coach.call("prepare", size, "", "");
  const { path, bytes } = ASSETS.nets[network];
  const cache = await self.caches?.open(WEIGHTS_CACHE).catch(() => undefined);
  try {
    const kept = await cache?.match(addressOf(path));
    if (kept) return coach.call("prepare", size, path, new Uint8Array(await kept.arrayBuffer()));
  } catch {
    // The copy is damaged, and a fresh one will replace it.
  }
  progress(0);
  const fresh = await download(path, (done) => progress(done / bytes));
  coach.call("prepare", size, path, fresh);
  if (cache) await keep(cache, path, fresh).catch(() => {});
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
