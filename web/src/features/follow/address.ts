import type { Direction, Rule } from "../../core/types";
import { isDirection } from "../../core/types";

/** All that it takes to follow on after a reload. */
export interface Place {
  /** The board at the last correction. */
  code: string;
  rule: Rule;
  /** The moves since then, as the core writes them. */
  moves?: string;
  /** The move whose new tile is still to be tapped, if the player has named one. */
  next?: Direction;
}

/** The address is `NAME/CODE`, and then any of `even`, `moves=...` and a direction. */
export function pathOf(name: "follow" | "correct", { code, rule, moves, next }: Place): string {
  const parts = [name, code, rule === "even" && rule, moves && `moves=${moves}`, next];
  return parts.filter(Boolean).join("/");
}

export function placeOf([code = "", ...rest]: string[]): Place {
  return {
    code,
    rule: rest.includes("even") ? "even" : "standard",
    moves: rest.find((part) => part.startsWith("moves="))?.slice("moves=".length),
    next: rest.find(isDirection),
  };
}
