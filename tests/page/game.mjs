import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import {
  burst,
  cellsOf,
  coloursAt,
  keyFor,
  readStorage,
  writeStorage,
} from "../support/browser.mjs";
import { site } from "../support/paths.mjs";
import { staticHost } from "../support/static-host.mjs";
import { gameFrom, loadModule } from "../support/wasm.mjs";

export { expect };

const core = await loadModule("game");

/** What the core, on its own, makes of a link and some moves. */
export function modelOf(fragment, moves = []) {
  const game = gameFrom(core, fragment);
  for (const direction of moves) game.move(direction);
  return game;
}

/** A board and its score, as a record's `now` field writes them. */
export const positionOf = ({ cells, score }) =>
  `${cells.map((value) => (value ? Math.log2(value) : 0).toString(36)).join("")}.${score}`;

export const startWith = (page, settings) =>
  page.addInitScript(
    (text) => localStorage.setItem("twenty48.settings", text),
    JSON.stringify(settings),
  );

/** The menu's item that leads to each of these. */
const UNDER = { "How to play": "Learn", Statistics: "My games", "Import and export": "Settings" };

/** The page, as a player uses it. */
export class Game {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.notices = page.locator("#notices");
    this.spoken = page.locator("#spoken");
    this.dialog = page.getByRole("dialog");
  }

  async open(fragment = "") {
    await this.page.goto(`${this.url}${fragment && `#${fragment}`}`);
    await this.page.waitForSelector("body.ready");
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector("body.ready");
  }

  newTab = async () => new Game(await this.page.context().newPage(), this.url);
  cells = (board) => cellsOf(this.page, board);
  score = async () => Number(await this.page.textContent("#score"));
  best = async () => Number(await this.page.textContent("#best"));
  state = async () => ({ cells: await this.cells(), score: await this.score() });
  button = (name, within = this.page) => within.getByRole("button", { name, exact: true });
  press = (name, within) => this.button(name, within).click();
  play = (moves) => burst(this.page, moves.map(keyFor));
  storage = () => readStorage(this.page);

  /** Each cell's colour on the screen, above its digits. */
  async cellColours() {
    const boxes = await this.page.$$eval("#board [role=gridcell]", (cells) =>
      cells.map((cell) => cell.getBoundingClientRect().toJSON()),
    );
    const points = boxes.map(({ x, y, width, height }) => [x + width / 2, y + height * 0.15]);
    return coloursAt(this.page, await this.page.screenshot({ scale: "css" }), points);
  }

  /** Waits until a tile is painted on each cell that has one, and on no other. */
  async expectTilesPainted() {
    const empty = await this.page.$eval(".cell", (cell) => getComputedStyle(cell).backgroundColor);
    const isTile = (colour) => `rgb(${colour.join(", ")})` !== empty;
    await expect
      .poll(async () => (await this.cellColours()).map(isTile))
      .toEqual((await this.cells()).map(Boolean));
  }

  async expectState({ cells, score }) {
    await expect.poll(() => this.state()).toEqual({ cells, score });
  }

  /** Waits until the board that shows is the last position of some stored game. */
  async saved() {
    const now = `now=${positionOf(await this.state())}`;
    await expect
      .poll(async () => (await this.storage()).games.some(([, game]) => game.header?.endsWith(now)))
      .toBe(true);
  }

  async menu(item) {
    if (await this.dialog.isVisible()) await this.page.keyboard.press("Escape");
    await this.page.locator("#menu").click();
    const under = /×/.test(item) ? "Board size" : UNDER[item];
    if (under) await this.press(under, this.dialog);
    await this.press(item, this.dialog);
  }

  async autoplay() {
    await this.press("Hint");
    await this.page.locator("#strip summary").click();
    await this.press("Autoplay");
  }

  async set(label, option) {
    await this.menu("Settings");
    if (option === true) await this.page.getByLabel(label).check();
    else await this.page.getByLabel(label).selectOption({ label: option });
    await this.page.keyboard.press("Escape");
  }

  async importFile(content, name = "file") {
    await this.menu("Import and export");
    await this.page
      .getByLabel("Choose a file")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async download(press) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), press()]);
    return readFileSync(await download.path(), "utf8");
  }

  /** Leaves the game, replaces its storage, and comes back. */
  async openWith(stores, version) {
    await this.page.goto(`${this.url}icon.svg`);
    await writeStorage(this.page, stores, version);
    await this.open();
  }
}

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const host = await staticHost(site);
      await use(host.url);
      host.close();
    },
    { scope: "worker" },
  ],

  /** Any uncaught error or breach of the content policy fails the test. */
  game: async ({ page, server, context }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on(
      "console",
      (message) =>
        message.text().includes("Content Security Policy") && faults.push(message.text()),
    );
    await use(new Game(page, server));
    expect(faults).toEqual([]);
  },

  /** Moves the game to a host of its own, which the test may alter. */
  host: async ({ game }, use) => {
    const host = await staticHost(site);
    game.url = host.url;
    await use(host);
    host.close();
  },
});
