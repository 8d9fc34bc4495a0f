import type { Feature } from "../../shell/feature";

export function learn(): Feature {
  return {};
}
