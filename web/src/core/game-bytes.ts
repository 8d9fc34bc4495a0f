const FIRST_ASCII = 0x20;
const KEY_LENGTH = 95;

/** game.wasm, which the page holds as text. web/build/first-screen.mjs says how. */
export function gameBytes(): Uint8Array<ArrayBuffer> {
  const text = GAME_WASM;
  const bytes = new Uint8Array(text.length - KEY_LENGTH);
  for (let index = 0; index < bytes.length; index++) {
    const code = text.charCodeAt(index + KEY_LENGTH);
    // The array keeps only a code's lowest eight bits.
    bytes[index] = code > 0xff ? code : text.charCodeAt(code - FIRST_ASCII);
  }
  return bytes;
}
