import type { Rule } from "../core/types";

/** The rule for new tiles travels with the board, since its chances depend on it. */
export const endgamePath = (code: string, rule: Rule): string =>
  `endgame/${code}${rule === "even" ? "/even" : ""}`;
