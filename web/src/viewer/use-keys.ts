import { useLayoutEffect } from "preact/hooks";
import { isInField } from "../app/dom";
import { letterOf } from "../input/keys";

/** While the component shows, each key, named in lower case, seeks to its move. */
export function useSeekKeys(moves: Record<string, number>, seek: (move: number) => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const move: number | undefined = moves[letterOf(event)];
      if (move === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      if (isInField(event)) return;
      event.preventDefault();
      seek(move);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
