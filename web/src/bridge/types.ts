/** In the order of the core's `Direction`. */
export const DIRECTIONS = ["left", "right", "up", "down"] as const;
export type Direction = (typeof DIRECTIONS)[number];
export type Rule = "standard" | "even";
export type Origin = "random" | "seed" | "daily" | "position" | "retry" | "imported";

export interface Layout {
  rows: number;
  columns: number;
  /** Each tile's value, row by row; 0 for an empty cell. */
  cells: number[];
}

/** Enough of a game to list it. Times are in milliseconds. */
export interface Summary {
  id: string;
  size: string;
  rule: Rule;
  origin: Origin;
  score: number;
  top: number;
  /** How many of the `moves` stand; the rest can be redone. */
  at: number;
  moves: number;
  time: number;
  updated: number;
  over: boolean;
  unplayed: boolean;
  assisted: boolean;
  counts: boolean;
}

export interface GameState extends Summary, Layout {
  code: string;
  /** The move that redo would make. */
  next: Direction | null;
  goal: number;
  /** The id of the game that this one put aside, or "". */
  previous: string;
  canUndo: boolean;
  canRedo: boolean;
  /** The id of the game that undo would go back to, or "" if it stays in this one. */
  undoReturnsTo: string;
  idToPutAside: string;
  bestKey: string;
  plainBestKey: string;
  runLength: number;
  runs: number;
}

export interface Turn {
  direction: Direction;
  /** From and to, for every tile. Two with the same end merge. */
  motions: [number, number][];
  merges: number[];
  spawn: number;
  gained: number;
  won: boolean;
}

/** A record as it is stored. */
export interface Pieces {
  header: string;
  runs: string[];
}

export interface Links {
  seed: string | null;
  position: string;
  game: string | null;
}
