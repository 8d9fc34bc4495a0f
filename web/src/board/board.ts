import { append, setText } from "../app/dom";
import type { Direction, Layout, Turn } from "../bridge/types";
import { t } from "../text/translate";
import { Tiles } from "./tiles";

export type Arrows = Partial<Record<"hint" | "played" | "better", Direction>>;

/** Draws a board. Its cells are also the grid that a screen reader reads. */
export class BoardView {
  private readonly grid: HTMLElement;
  private readonly tiles: Tiles;
  private readonly arrows: HTMLElement;
  private labels: HTMLElement[] = [];
  private columns = 0;

  constructor(private readonly element: HTMLElement) {
    this.grid = document.createElement("div");
    this.grid.className = "cells";
    this.grid.tabIndex = 0;
    this.tiles = new Tiles(element);
    this.arrows = append(element, "arrows");
    element.prepend(this.grid);
  }

  /** With a `turn`, the tiles move from the board that shows. A `pace` of 0 means no motion. */
  show(layout: Layout, pace = 0, turn?: Turn | null): void {
    const { rows, columns, cells } = layout;
    if (columns !== this.columns || cells.length !== this.labels.length) this.build(rows, columns);
    const empty = t("empty");
    for (const [cell, value] of cells.entries())
      setText(this.labels[cell], value ? String(value) : empty);
    if (turn) {
      this.tiles.play(turn, layout, pace);
    } else {
      this.grid.setAttribute("aria-label", t("Board"));
      this.tiles.show(layout, pace);
    }
  }

  point(arrows: Arrows): void {
    this.arrows.replaceChildren();
    for (const [kind, direction] of Object.entries(arrows))
      append(this.arrows, `arrow ${kind} ${direction}`);
  }

  focus(): void {
    this.grid.focus({ preventScroll: true });
  }

  private build(rows: number, columns: number): void {
    this.columns = columns;
    this.element.style.setProperty("--rows", String(rows));
    this.element.style.setProperty("--columns", String(columns));
    this.grid.setAttribute("role", "grid");
    this.grid.setAttribute("aria-readonly", "true");
    this.grid.replaceChildren();
    this.labels = [];
    for (let row = 0; row < rows; row++) {
      const line = append(this.grid, "row");
      line.setAttribute("role", "row");
      for (let column = 0; column < columns; column++) {
        const cell = append(line, "cell");
        cell.setAttribute("role", "gridcell");
        this.labels.push(append(cell, "spoken", "span"));
      }
    }
  }
}
