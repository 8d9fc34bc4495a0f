const BYTES = 256;

/** game.wasm, which the page holds as text: a character for each of the bytes, and then the file. */
export function gameBytes(): Uint8Array<ArrayBuffer> {
  const text = GAME_WASM;
  const byteOf = new Uint8Array(2 * BYTES);
  for (let byte = 0; byte < BYTES; byte++) byteOf[text.charCodeAt(byte)] = byte;
  const bytes = new Uint8Array(text.length - BYTES);
  for (let index = 0; index < bytes.length; index++)
    bytes[index] = byteOf[text.charCodeAt(index + BYTES)];
  return bytes;
}
