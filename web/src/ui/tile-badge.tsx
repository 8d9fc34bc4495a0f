import type { JSX } from "preact";
import { colourOf } from "./board/face";

export function TileBadge({ value }: { value: number }): JSX.Element {
  return (
    <span
      class="tile badge"
      data-colour={colourOf(value)}
      style={{ "--length": String(value).length }}
    >
      {value}
    </span>
  );
}
