import "./marks.css";
import { append, setAttribute } from "../dom";
import type { Scene } from "../scene";

/** Tab reaches the offered cells. The focus never stays on one, where a stray key would tap it. */
function offerCells(grid: HTMLElement, offered: number[]): void {
  if (document.activeElement?.matches(".cell")) grid.focus({ preventScroll: true });
  for (const [index, cell] of grid.querySelectorAll<HTMLElement>(".cell").entries())
    setAttribute(cell, "tabindex", offered.includes(index) ? "0" : undefined);
}

function tapFocusedCell({ key, repeat, target }: KeyboardEvent): void {
  const cell = (target as Element).closest<HTMLElement>(".cell");
  if ((key === "Enter" || key === " ") && !repeat) cell?.click();
}

/** Returns the function that draws a scene's arrows and outlines over the tiles. */
export function marksRenderer(element: HTMLElement): (scene: Scene) => void {
  const layer = append(element, "marks");
  const grid = element.querySelector("[role=grid]") as HTMLElement;
  grid.onkeydown = tapFocusedCell;
  let drawn = "";
  return ({ board: { columns }, marks = {} }) => {
    const wanted = columns + JSON.stringify(marks);
    if (wanted === drawn) return;
    drawn = wanted;
    layer.replaceChildren();
    offerCells(grid, marks.offered ?? []);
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
