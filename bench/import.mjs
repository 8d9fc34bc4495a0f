// Measures the processor time that Chromium spends on importing a backup, in all its processes.
// Usage: node bench/import.mjs [--site FOLDER] [GAMES...]

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/browser.mjs";
import { site } from "../tests/support/paths.mjs";
import { staticHost } from "../tests/support/static-host.mjs";
import { gameFrom, loadModule, randomMoves } from "../tests/support/wasm.mjs";
import { report } from "./measure.mjs";

const { values, positionals } = parseArgs({
  options: { site: { type: "string" } },
  allowPositionals: true,
});

const core = await loadModule("game");
/** A hundred 4x4 games, played at random to their end, which takes about 120 moves. */
const samples = Array.from({ length: 100 }, (_, seed) => {
  const game = gameFrom(core, `seed=${seed}`, "ID");
  for (const direction of randomMoves(400, seed + 1)) game.move(direction);
  return game.text();
});

function backupOf(count) {
  // Real ids are random, so they do not arrive in the order of the database's keys.
  const idOf = (index) => (Math.imul(index + 1, 0x9e3779b1) >>> 0).toString(36);
  const games = Array.from({ length: count }, (_, index) =>
    samples[index % samples.length].replace("id=ID", `id=${idOf(index)}`),
  );
  return Buffer.from(`twenty48=1 backup=${count}\n${games.join("")}`);
}

async function secondsToImport(url, count) {
  const browser = await chromium.launch(launchOptions());
  const session = await browser.newBrowserCDPSession();
  const spent = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  const page = await browser.newPage({ locale: "en-GB" });
  page.setDefaultTimeout(0);
  await page.goto(url);
  await page.locator("body.ready #menu").click();
  await page.getByRole("button", { name: "Import and export" }).click();
  const path = join(mkdtempSync(join(tmpdir(), "twenty48-")), "backup.t48");
  writeFileSync(path, backupOf(count));
  const before = await spent();
  await page.getByLabel("Choose a file").setInputFiles(path);
  const outcome = () => document.querySelector("#notices p, .import-status li")?.textContent;
  const said = await (await page.waitForFunction(outcome, null, { polling: 500 })).jsonValue();
  if (!said.includes(`imported: ${count.toLocaleString("en")}.`)) throw new Error(said);
  await page.waitForFunction(() => document.querySelector(".entry"), null, { polling: 500 });
  const seconds = (await spent()) - before;
  await browser.close();
  rmSync(dirname(path), { recursive: true });
  return seconds;
}

const host = await staticHost(values.site ?? site);
for (const count of positionals.length > 0 ? positionals.map(Number) : [10_000, 100_000]) {
  report(
    `${count} games, until they are listed`,
    `${(await secondsToImport(host.url, count)).toFixed(1)} s`,
  );
}
host.close();
