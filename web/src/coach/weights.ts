import type { CoachExports } from "../core/types";
import { addressOf, download } from "./download";
import type { DownloadFailure } from "./protocol";

const WEIGHTS_CACHE = "twenty48-weights";

const openCache = async (): Promise<Cache | undefined> =>
  self.caches?.open(WEIGHTS_CACHE).catch(() => undefined);

async function keep(path: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  const cache = await openCache();
  if (!cache) return;
  const wanted = Object.values(ASSETS.nets).map((net) => addressOf(net.path));
  // Another copy of the site on this origin shares the cache, and keeps its weights elsewhere.
  const folder = new URL(".", addressOf(path)).href;
  for (const { url } of await cache.keys())
    if (new URL(".", url).href === folder && !wanted.includes(url)) await cache.delete(url);
  await cache.put(addressOf(path), new Response(bytes));
}

/** The networks of one worker. Each is brought in once, however many jobs ask for it. */
export class Weights {
  private readonly loaded = new Set<string>();
  private readonly arriving = new Map<string, Promise<void>>();
  /** A download may outlast the job that began it, and the newest one shows its progress. */
  private progress: ((share: number) => void) | undefined;

  constructor(private readonly core: Pick<CoachExports, "load_network">) {}

  async open(name: string): Promise<boolean> {
    if (this.loaded.has(name)) return true;
    try {
      const kept = await (await openCache())?.match(addressOf(ASSETS.nets[name].path));
      if (kept) this.load(name, new Uint8Array(await kept.arrayBuffer()));
    } catch {
      // The copy is damaged, and a fresh one will replace it.
    }
    return this.loaded.has(name);
  }

  fetch(name: string, progress?: (share: number) => void): Promise<void> {
    this.progress = progress;
    const arrival =
      this.arriving.get(name) ?? this.bring(name).finally(() => this.arriving.delete(name));
    this.arriving.set(name, arrival);
    return arrival;
  }

  private async bring(name: string): Promise<void> {
    const { path, bytes } = ASSETS.nets[name];
    // Weights are kept once they have been checked, and a retry must not get a bad copy again.
    const fresh = await download(path, "no-store", (done) => this.progress?.(done / bytes));
    if (fresh.length !== bytes) throw { download: true } satisfies DownloadFailure;
    this.load(name, fresh);
    await keep(path, fresh).catch(() => {});
  }

  private load(name: string, bytes: Uint8Array): void {
    if (!this.loaded.has(name)) this.core.load_network(name, ASSETS.nets[name].path, bytes);
    this.loaded.add(name);
  }
}
