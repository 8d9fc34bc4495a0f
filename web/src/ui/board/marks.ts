import "./marks.css";
import { append } from "../dom";
import type { Scene } from "../scene";

/** Returns the function that draws a scene's arrows and outlines over the tiles. */
export function marksRenderer(element: HTMLElement): (scene: Scene) => void {
  const layer = append(element, "marks");
  let drawn = "";
  return ({ board: { columns }, marks = {} }) => {
    const wanted = columns + JSON.stringify(marks);
    if (wanted === drawn) return;
    drawn = wanted;
    layer.replaceChildren();
    for (const kind of ["locked", "outlined"] as const) {
      for (const cell of marks[kind] ?? []) {
        const { style } = append(layer, `mark ${kind}`);
        style.setProperty("--row", String(Math.floor(cell / columns)));
        style.setProperty("--column", String(cell % columns));
      }
    }
    for (const [kind, direction] of Object.entries(marks.arrows ?? {}))
      if (direction) append(layer, `arrow ${kind} ${direction}`);
  };
}
