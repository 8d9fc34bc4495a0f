import type { Argument, Message } from "../bridge/module";
import type { Direction } from "../bridge/types";

/** To the worker: get ready for a size, or call an export of coach.wasm. */
export type Job = { prepare: string } | { name: string; args: Argument[] };

/** From the worker. Any number of `progress` reports may come before a job's one answer. */
export type Reply = { id: number } & (
  | { progress: number }
  | { answer: unknown }
  | { failure: Failure }
);

/** Why a job failed: the core refused, something could not be fetched, or something else went wrong. */
export type Failure = { error: Message } | { download: true } | { other: string };

export interface Hint {
  best: Direction | null;
  values: Record<Direction, number | null>;
  caveat: Message | null;
}

export type Grade = "ungraded" | "forced" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";

/** A move's grade, the share that it gave up, and the final score expected before it. */
export type Judged = [grade: Grade, loss: number, prospects: number];

export interface Moment {
  move: number;
  played: Direction;
  better: Direction;
  onset: boolean;
  reasons: Message[];
}

export interface Findings {
  accuracy: number | null;
  luck: "lucky" | "average" | "unlucky";
  caveat: Message | null;
  moments: Moment[];
}
