import type { Change } from "../../store/current-game";

/** How a change in the game sounds and feels. Notes are semitones above middle C, in turn. */
export interface Cue {
  notes: number[];
  loudness: number;
  /** Milliseconds on and off, as `navigator.vibrate` takes them. */
  vibration: number[];
}

const PENTATONIC = [0, 2, 4, 7, 9];

/** A larger tile has a higher note, on a scale in which any two notes go together. */
function noteOf(tile: number): number {
  const step = Math.min(Math.round(Math.log2(tile)) - 2, 14);
  return 12 * Math.floor(step / PENTATONIC.length) + PENTATONIC[step % PENTATONIC.length];
}

export function cueFor(change: Change, isOver: boolean): Cue | undefined {
  if (change.kind === "blocked")
    return isOver ? undefined : { notes: [-17], loudness: 0.06, vibration: [6, 40, 6] };
  if (change.kind !== "move" && change.kind !== "redo") return undefined;
  const { won, merges } = change.turn;
  if (won) return { notes: [12, 16, 19, 24], loudness: 0.12, vibration: [30, 60, 30, 60, 80] };
  if (isOver) return { notes: [7, 3, 0, -5], loudness: 0.09, vibration: [120] };
  if (merges.length === 0) return { notes: [-12], loudness: 0.035, vibration: [] };
  return { notes: [noteOf(Math.max(...merges))], loudness: 0.09, vibration: [10] };
}
