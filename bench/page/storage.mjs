import { readFileSync } from "node:fs";
import { fixture } from "../../tests/support/paths.mjs";
import { interleaved, median, ms, report } from "../measure.mjs";
import {
  backupFile,
  engineGame,
  importFile,
  newPage,
  press,
  shownAt,
  timeFromClick,
} from "./steps.mjs";

/** In the page: milliseconds from a key until its write is committed. */
async function timeToStore(keys) {
  const { transaction } = IDBDatabase.prototype;
  const stored = new Promise((resolve) => {
    IDBDatabase.prototype.transaction = function (...args) {
      const made = transaction.apply(this, args);
      if (made.mode === "readwrite") made.addEventListener("complete", resolve);
      return made;
    };
  });
  const start = performance.now();
  const before = document.querySelector("[role=grid]").textContent;
  for (const key of keys) {
    dispatchEvent(new KeyboardEvent("keydown", { key, code: key }));
    if (document.querySelector("[role=grid]").textContent !== before) break;
  }
  await stored;
  IDBDatabase.prototype.transaction = transaction;
  return performance.now() - start;
}

async function longGames(browser, host) {
  const pages = [];
  for (const moves of [1000, 1_000_000]) {
    const page = await newPage(browser);
    await page.goto(host.url);
    await importFile(page, engineGame("8x8", moves));
    await press(page, "Resume");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    pages.push(page);
  }
  const settled = (measure) => (page) => async () => {
    await page.waitForTimeout(400);
    return measure(page);
  };
  const actions = {
    Move: settled((page) =>
      page.evaluate(timeToStore, ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"]),
    ),
    Undo: settled((page) => page.evaluate(timeToStore, ["z"])),
    Reload: settled((page) => page.reload().then(() => shownAt(page))),
  };
  for (const [name, action] of Object.entries(actions)) {
    const [short, long] = await interleaved(11, pages.map(action));
    report(
      `${name} at 1,000 and 1,000,000 moves`,
      `${ms(short)}; ${ms(long)}; ratio ${(long / short).toFixed(2)}`,
    );
  }
  for (const page of pages) await page.context().close();
}

async function seeking(browser, host, sample) {
  const page = await newPage(browser);
  await page.goto(host.url);
  await importFile(page, sample);
  const times = await page.getByLabel("Moves played").evaluate(async (slider) => {
    const all = [];
    for (let count = 1; count <= 100; count++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      slider.value = (count * 7919) % Number(slider.max);
      slider.dispatchEvent(new Event("input"));
      await null;
      slider.getBoundingClientRect();
      all.push(performance.now() - start);
    }
    return all;
  });
  report(
    "Seeking in the sample, layout included",
    `${ms(median(times))}; at worst ${ms(Math.max(...times))}`,
  );
  await page.context().close();
}

/** A backup of so many copies of the 300-move game among the fixtures. */
function backupOf(count) {
  const record = readFileSync(fixture("format-1/game.t48"), "utf8");
  const games = Array.from({ length: count }, (_, index) =>
    record
      .replace(/ id=\S+/, ` id=game${index}`)
      .replace(/ updated=\d+/, ` updated=${1.7e12 + index * 1e6}`),
  );
  return backupFile(games);
}

async function history(browser, host) {
  const page = await newPage(browser);
  await page.goto(host.url);
  await importFile(page, backupOf(5000), ".entry");
  const open = async () => {
    await page.goto("about:blank");
    await page.goto(host.url);
    await press(page, "Menu");
    return timeFromClick(page, "My games", ".entry");
  };
  report(
    "My games with 5,000 games, first time after a reload",
    ms((await interleaved(5, [open]))[0]),
  );
}

export async function storage({ browser, ours, sample }) {
  await longGames(browser, ours);
  if (sample) await seeking(browser, ours, sample);
  await history(browser, ours);
}
