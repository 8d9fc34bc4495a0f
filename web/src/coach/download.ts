import type { DownloadFailure } from "./protocol";

const STALL_MS = 30_000;

/** From the worker, whose script lies one folder below the site. */
export function addressOf(path: string): string {
  return new URL(`../${path}`, self.location.href).href;
}

export async function download(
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
    throw { download: true } satisfies DownloadFailure;
  } finally {
    clearTimeout(stall);
  }
}
