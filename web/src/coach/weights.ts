import type { CoachExports } from "../core/types";
import type { Handle } from "../core/values";
import { addressOf, download } from "./download";

const WEIGHTS_CACHE = "twenty48-weights";

async function keep(cache: Cache, path: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  const wanted = Object.values(ASSETS.nets).map((net) => addressOf(net.path));
  // Another copy of the site on this origin shares the cache, and keeps its weights elsewhere.
  const folder = new URL(".", addressOf(path)).href;
  for (const { url } of await cache.keys())
    if (new URL(".", url).href === folder && !wanted.includes(url)) await cache.delete(url);
  await cache.put(addressOf(path), new Response(bytes));
}

/** Makes the coach for a size, with weights from the device if they are there and whole. */
export async function prepare(
  core: CoachExports,
  size: string,
  progress: (share: number) => void,
): Promise<Handle<"coach">> {
  const network = core.network_for(size);
  if (network === null) return core.new_coach(size, "", new Uint8Array());
  const { path, bytes } = ASSETS.nets[network];
  const cache = await self.caches?.open(WEIGHTS_CACHE).catch(() => undefined);
  try {
    const kept = await cache?.match(addressOf(path));
    if (kept) return core.new_coach(size, path, new Uint8Array(await kept.arrayBuffer()));
  } catch {
    // The copy is damaged, and a fresh one will replace it.
  }
  progress(0);
  const fresh = await download(path, (done) => progress(done / bytes));
  const coach = core.new_coach(size, path, fresh);
  if (cache) await keep(cache, path, fresh).catch(() => {});
  return coach;
}
