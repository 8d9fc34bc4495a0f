import { gameFrom, loadModule, randomMoves } from "../../tests/support/wasm.mjs";
import { report } from "../measure.mjs";
import { backupFile, importFile, newPage, shownAt } from "./steps.mjs";

/** A backup of 4x4 games that were played at random to their end, which takes about 120 moves. */
function backupOf(core, count) {
  const samples = Array.from({ length: 100 }, (_, seed) => {
    const game = gameFrom(core, `seed=${seed}`, "ID");
    for (const direction of randomMoves(400, seed + 1)) game.move(direction);
    return game.text();
  });
  // Real ids are random, so they do not arrive in the order of the database's keys.
  const idOf = (index) => (Math.imul(index + 1, 0x9e3779b1) >>> 0).toString(36);
  const games = Array.from({ length: count }, (_, index) =>
    samples[index % samples.length].replace("id=ID", `id=${idOf(index)}`),
  );
  return backupFile(games);
}

export async function imports({ browser, ours }) {
  const core = await loadModule("game");
  for (const count of [10_000, 100_000]) {
    const path = backupOf(core, count);
    const page = await newPage(browser);
    await page.goto(ours.url);
    await shownAt(page);
    const start = performance.now();
    await importFile(page, path, ".entry");
    const seconds = (performance.now() - start) / 1000;
    await page
      .getByText(`imported: ${count.toLocaleString("en")}.`)
      .first()
      .waitFor();
    report(`Importing ${count} games, until they are listed`, `${seconds.toFixed(1)} s`);
    await page.context().close();
  }
}
