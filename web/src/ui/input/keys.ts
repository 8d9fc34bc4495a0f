import type { Direction } from "../../core/types";

export type KeyAction = Direction | "undo" | "redo" | "hint" | "read";

/** By place on the keyboard, whatever the layout prints there. */
const MOVES: Record<string, Direction | undefined> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  KeyA: "left",
  KeyD: "right",
  KeyW: "up",
  KeyS: "down",
  KeyH: "left",
  KeyL: "right",
  KeyK: "up",
  KeyJ: "down",
};

/** A layout with no Latin letters goes by the letter that the key has on a US keyboard. */
export function letterOf({ key, code }: KeyboardEvent): string {
  const isOtherScript = key.length === 1 && key > "\u024f";
  return (isOtherScript && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}

export function actionFor(event: KeyboardEvent): KeyAction | undefined {
  if (event.altKey || event.isComposing) return undefined;
  const hasCommand = event.ctrlKey || event.metaKey;
  // The number pad's arrows have a key, but not a code, in the table.
  const move = hasCommand ? undefined : (MOVES[event.code] ?? MOVES[event.key]);
  if (move) return move;
  const letter = letterOf(event);
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  if (hasCommand) return letter === "y" && event.ctrlKey ? "redo" : undefined;
  if (letter === "?" || letter === "？") return "hint";
  return letter === "b" ? "read" : undefined;
}
