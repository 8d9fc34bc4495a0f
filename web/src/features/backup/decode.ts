/** A file's text as the core reads it. `encoding` is the core's name for it, and empty for ASCII. */
export function decode(bytes: Uint8Array, encoding: string): string {
  return new TextDecoder(encoding || "utf-8").decode(bytes).normalize();
}
