import type { Feature } from "../../shell/feature";

export function endgame(): Feature {
  return {};
}
