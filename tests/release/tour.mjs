import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { keyFor } from "../support/browser.mjs";
import { fixture } from "../support/paths.mjs";
import { gameFrom, loadModule, randomMoves } from "../support/wasm.mjs";

const PATIENCE_MS = 90_000;
const CELLS =
  'String([...document.querySelectorAll("#board [role=gridcell]")].map((cell) => Number(cell.textContent) || 0))';

/** Polls from outside: in Firefox 140, the page's content policy blocks Puppeteer's own waiting. */
async function waitUntil(page, condition) {
  const end = Date.now() + PATIENCE_MS;
  // The page may be in the middle of loading.
  while (!(await page.evaluate(`Boolean(${condition})`).catch(() => false))) {
    assert.ok(Date.now() < end, `never true: ${condition}`);
    await sleep(100);
  }
}

export const showsGame = (page, game) => waitUntil(page, `${CELLS} === "${game.state().cells}"`);

/** What every browser engine must manage. `page` is the little that a driver has to offer. */
export async function tour(suite, page) {
  const until = (condition) => waitUntil(page, condition);
  const shows = (selector) => until(`document.querySelector(${JSON.stringify(selector)})`);
  const click = (selector) => shows(selector).then(() => page.click(selector));
  const core = await loadModule("game");
  let model = gameFrom(core, "seed=tour");
  const showsModel = () => showsGame(page, model);

  await suite.test("plays, and keeps the game over a reload", async () => {
    await page.open("#seed=tour");
    await showsModel();
    for (const direction of randomMoves(20)) {
      model.move(direction);
      await page.press(keyFor(direction));
    }
    await page.reload();
    await showsModel();
  });

  await suite.test("goes Back from a panel to the game", async () => {
    await click("body.ready #menu");
    await shows("dialog[open]");
    await page.back();
    await shows("dialog:not([open])");
    await showsModel();
  });

  await suite.test("gives a hint and a review", async () => {
    await click("#hint");
    await shows(".arrow.hint");
    const moves = randomMoves(3000);
    for (const direction of moves) model.move(direction);
    await page.evaluate(
      `${JSON.stringify(moves.map(keyFor))}.forEach((code) => dispatchEvent(new KeyboardEvent("keydown", { code, key: code })))`,
    );
    await click("#end:not(.guarded):not([hidden]) #end-review");
    await until('/Accuracy \\d/.test(document.querySelector("main").textContent)');
    await click("#leave");
    await showsModel();
  });

  await suite.test("answers a move in a lesson, and leaves the game alone", async () => {
    await page.open("#/learn");
    await click("dialog .course button");
    await shows("[data-layout=study] #strip-content p");
    const strip = 'document.querySelector("#strip-content").textContent';
    const task = await page.evaluate(strip);
    for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"]) await page.press(key);
    await until(`${strip} !== ${JSON.stringify(task)}`);
    await page.open("#/");
    await showsModel();
  });

  await suite.test("reads a screenshot, and follows a move", async () => {
    await page.open("#/follow");
    await shows("dialog input[type=file]");
    await page.evaluate(`(() => {
      const bytes = new Uint8Array([${[...readFileSync(fixture("pictures/board.png"))]}]);
      const picked = new DataTransfer();
      picked.items.add(new File([bytes], "board.png", { type: "image/png" }));
      const input = document.querySelector("dialog input[type=file]");
      input.files = picked.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    })()`);
    await shows('dialog [aria-label$="unsure"]');
    await click("dialog .foot .strong");
    await until("/follow.4x4:1.20003104521789$/.test(location.hash)");
    await shows("#board .arrow");
    const free = await page.evaluate(`${CELLS}.split(",").indexOf("0")`);
    await click(`#board [role=row]:nth-child(${(free >> 2) + 1}) > :nth-child(${(free % 4) + 1})`);
    await until('document.querySelector("#traits").textContent === "1 move"');
    await page.open("#/");
    await showsModel();
  });

  await suite.test("draws a QR code, and opens a challenge from its own link", async () => {
    await page.open("#/continue");
    await shows("dialog [role=img]");
    await page.open("#/challenge");
    const link = 'document.querySelector("dialog input[readonly]")?.value';
    await until(`${link}?.includes("#/game/")`);
    await page.open(new URL(await page.evaluate(link)).hash);
    await shows("#lead");
    model = gameFrom(core, "seed=tour");
    await showsModel();
  });

  await suite.test("speaks Russian, with its plurals", async () => {
    await page.evaluate(`localStorage.setItem("twenty48.settings", '{"language":"ru"}')`);
    await page.reload();
    await until('/\\d очк/.test(document.querySelector(".race").textContent)');
  });

  await suite.test("opens with the server gone", async () => {
    await until("navigator.serviceWorker.controller");
    page.stopServer();
    await page.reload();
    await showsModel();
    await click("body.ready #menu");
    await shows("dialog[open]");
  });
}
