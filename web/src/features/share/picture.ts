import type { GameState } from "../../core/types";
import { sizeName, traitsOf } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { colourOf } from "../../ui/board/face";
import { append } from "../../ui/dom";

const WIDTH = 1080;
const MARGIN = 60;
const HEADER = 200;
const FOOTER = 110;
/** As a share of a cell's width. */
const GAP = 0.12;

/** Reads the colours from the style sheet, so that the picture matches the Classic theme. */
function colours(value: number): (name: string) => string {
  const sample = append(document.body, "", "i");
  Object.assign(sample.dataset, { theme: "classic", colour: value && colourOf(value) });
  const style = getComputedStyle(sample);
  const names = ["page", "text", "board", "cell", "fill", "digits"];
  const read = new Map(names.map((name) => [name, style.getPropertyValue(`--${name}`)]));
  sample.remove();
  return (name) => read.get(name) ?? "";
}

/** A PNG of a game's board and score. */
export function pictureOf(game: GameState): Promise<Blob | null> {
  const { rows, columns, cells } = game;
  const span = (count: number): number => count * (1 + GAP) + GAP;
  const cell = (WIDTH - 2 * MARGIN) / span(Math.max(rows, columns));
  const [across, down] = [span(columns) * cell, span(rows) * cell];
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: HEADER + down + FOOTER,
  });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const box = (colour: string, x: number, y: number, width: number, height: number): void => {
    // A round join rounds the corners; `roundRect` is newer than the oldest browser supported.
    const radius = cell * 0.06;
    Object.assign(pen, {
      fillStyle: colour,
      strokeStyle: colour,
      lineJoin: "round",
      lineWidth: 2 * radius,
    });
    pen.beginPath();
    pen.rect(x + radius, y + radius, width - 2 * radius, height - 2 * radius);
    pen.fill();
    pen.stroke();
  };
  const { fontFamily } = getComputedStyle(document.body);
  const write = (
    text: string,
    colour: string,
    size: number,
    textAlign: CanvasTextAlign,
    x: number,
    y: number,
  ): void => {
    Object.assign(pen, {
      fillStyle: colour,
      font: `700 ${size}px ${fontFamily}`,
      textAlign,
      textBaseline: "middle",
    });
    pen.fillText(text, x, y, WIDTH - 2 * MARGIN);
  };

  const theme = colours(0);
  pen.fillStyle = theme("page");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  write("2048", theme("text"), 120, "left", MARGIN, HEADER * 0.55);
  write(t("{0} points", game.score), theme("text"), 56, "right", WIDTH - MARGIN, HEADER * 0.55);
  const left = (WIDTH - across) / 2;
  box(theme("board"), left, HEADER, across, down);
  for (const [index, value] of cells.entries()) {
    const x = left + span(index % columns) * cell;
    const y = HEADER + span(Math.floor(index / columns)) * cell;
    const tile = colours(value);
    box(tile(value ? "fill" : "cell"), x, y, cell, cell);
    const size = cell * Math.min(0.5, 1.22 / String(value).length);
    if (value) write(String(value), tile("digits"), size, "center", x + cell / 2, y + cell / 2);
  }
  const facts = [sizeName(game.size), t("{0} moves", game.at), ...traitsOf(game)];
  write(facts.join(" · "), theme("text"), 36, "center", WIDTH / 2, HEADER + down + FOOTER / 2);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
