import type { Module } from "../bridge/module";
import { addressOf, download } from "./download";

const WEIGHTS_CACHE = "twenty48-weights";

async function keep(cache: Cache, path: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  const wanted = Object.values(ASSETS.nets).map((net) => addressOf(net.path));
  for (const request of await cache.keys())
    if (!wanted.includes(request.url)) await cache.delete(request);
  await cache.put(addressOf(path), new Response(bytes));
}

/** Readies the coach for a size, with weights from the device if they are there and whole. */
export async function prepare(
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
