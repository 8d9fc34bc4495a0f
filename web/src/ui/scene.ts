import type { Direction, Layout, Turn } from "../core/types";

/** What is drawn over the tiles. Cells count from 0, row by row. */
export interface Marks {
  arrows?: Partial<Record<"hint" | "played" | "better", Direction>>;
  /** The tiles that a sentence is about. */
  outlined?: number[];
  /** Tiles that may not move. */
  locked?: number[];
}

export interface Ending {
  kind: "won" | "over";
  title: string;
  detail: string;
  canReview: boolean;
}

/** All that the first screen shows. The stage draws it, and keeps nothing of its own. */
export interface Scene {
  board: Layout;
  score?: number;
  best?: number;
  /** With a title the header shrinks to one row, and a small screen gives the strip more room. */
  title?: string;
  caption?: string;
  /** The label of a button that leaves the activity. It takes the place of New game. */
  leave?: string;
  /** Whether each button is enabled. One that is left out is hidden. */
  tools?: Partial<Record<"undo" | "redo" | "hint", boolean>>;
  marks?: Marks;
  ending?: Ending;
  /** Set while moves come too fast to watch. */
  isStill?: boolean;
}

/** How the tiles get to a scene: by a move, by growing into place, or by default at once. */
export type Motion = Turn | "grow" | null;
