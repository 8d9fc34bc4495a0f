import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.mjs";
import { scratch } from "../support/command.mjs";
import { fixture } from "../support/paths.mjs";
import { randomMoves } from "../support/wasm.mjs";
import { expect, Game, modelOf, test } from "./game.mjs";

const LINK = "seed=kept&size=6x6";
const MOVES = randomMoves(60);
const format1 = () => JSON.parse(readFileSync(fixture("format-1/storage.json"), "utf8"));

/** Follows a warning's own Export button. */
async function exported(game) {
  await game.button("Export", game.notices).first().click();
  return game.download(() => game.press("Export everything"));
}

const scoresIn = (backup) =>
  [...backup.matchAll(/ now=\S*\.(\d+)/g)].map(([, score]) => Number(score));
const exportedScores = async (game) => scoresIn(await exported(game));

/** Format 1's storage with a change to the game in progress. */
function altered(change) {
  const stores = format1();
  const [, id] = stores.current.find(([slot]) => slot === "active");
  change(
    stores.games.find(([key]) => key === id),
    stores.runs.filter(([[key]]) => key === id),
  );
  return stores;
}

/** In the page: adds filler until the database takes no more. */
async function fillDatabase() {
  const opening = indexedDB.open("twenty48");
  await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
  for (let [size, key] = [60_000, 0]; size >= 1; key++) {
    const transaction = opening.result.transaction("reviews", "readwrite");
    transaction
      .objectStore("reviews")
      .put(crypto.getRandomValues(new Uint8Array(size)), `filler${key}`);
    const { type } = await new Promise((end) =>
      Object.assign(transaction, { oncomplete: end, onabort: end }),
    );
    if (type === "abort") size = Math.floor(size / 4);
  }
  opening.result.close();
}

async function expectPlaysAndKeeps(game, stores) {
  const before = await game.state();
  await game.play(MOVES);
  expect(await game.state()).not.toEqual(before);
  const now = await game.storage();
  expect(now.games).toEqual(expect.arrayContaining(stores.games));
  expect(now.runs).toEqual(expect.arrayContaining(stores.runs));
}

test("what format 1 stored opens whole", async ({ game, page }) => {
  await game.openWith(format1());
  const [score] = scoresIn(readFileSync(fixture("format-1/game.t48"), "utf8"));
  expect([await game.score(), (await game.cells()).length]).toEqual([score, 25]);
  await game.menu("Import and export");
  expect(await game.download(() => game.press("Export everything"))).toBe(
    readFileSync(fixture("format-1/backup.t48"), "utf8"),
  );
  await game.menu("My games");
  await expect(page.locator(".entry")).toHaveCount(3);
});

test("a reload in the same instant as the moves loses none", async ({ game, page }) => {
  await game.open(LINK);
  await Promise.all([
    page.waitForEvent("load"),
    page.evaluate(() => {
      for (const code of ["ArrowLeft", "ArrowUp", "ArrowRight"])
        dispatchEvent(new KeyboardEvent("keydown", { code }));
      location.reload();
    }),
  ]);
  await game.expectState(modelOf(LINK, ["left", "up", "right"]).state());
});

test("a browser killed in mid-game has the game when it starts again", async ({ server }) => {
  const profile = scratch();
  const start = async () =>
    new Game((await chromium.launchPersistentContext(profile, launchOptions())).pages()[0], server);
  const first = await (await start()).open(LINK);
  await first.play(MOVES);
  await first.saved();
  const context = first.page.context();
  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const closed = context.waitForEvent("close");
  process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;
  const second = await (await start()).open();
  await second.expectState(modelOf(LINK, MOVES).state());
  expect(await second.best()).toBe(await second.score());
  await second.page.context().close();
});

test("a tab that is behind catches up before it plays", async ({ game }) => {
  await game.open(LINK);
  await game.saved();
  const other = await (await game.newTab()).open();
  await other.play(MOVES);
  await other.saved();
  await game.expectState(modelOf(LINK, MOVES).state());
  await game.play(["left", "up"]);
  await other.expectState(modelOf(LINK, [...MOVES, "left", "up"]).state());
  expect(await other.best()).toBe(await other.score());
});

test("tabs that cannot hear each other keep both lines and the best", async ({
  game,
  context,
  page,
}) => {
  await context.addInitScript(
    () => Object.assign(BroadcastChannel.prototype, { postMessage() {} }) && null,
  );
  await game.open(LINK);
  await game.play(randomMoves(300, 5));
  await game.saved();
  const other = await (await game.newTab()).open();
  await other.play(MOVES);
  await other.saved();
  await game.play(["left", "up"]);
  await expect(game.notices).toContainText("Both lines");
  await game.saved();
  const scores = [await game.score(), await other.score()];
  await game.reload();
  expect(await game.best()).toBe(scores[1]);
  await game.menu("Import and export");
  const backup = await game.download(() => game.press("Export everything"));
  expect(scoresIn(backup)).toEqual(expect.arrayContaining(scores));
  await game.menu("My games");
  await expect(page.locator(".entry")).toHaveCount(2);
});

const DAMAGE = {
  "its header": (entry) => entry.splice(1, 1, { ...entry[1], header: "\0junk" }),
  "its whole entry": (entry) => entry.splice(1, 1, 42),
  "its last run": (_, runs) => runs[1].splice(1, 1, runs[1][1].slice(0, -9)),
};
for (const [part, damage] of Object.entries(DAMAGE)) {
  test(`a save with damage to ${part} is set aside, and the game plays`, async ({ game }) => {
    const stores = altered(damage);
    await game.openWith(stores);
    await expect(game.notices).toContainText("damaged");
    await expectPlaysAndKeeps(game, stores);
    expect(await exported(game)).toContain(stores.runs[0][1]);
  });
}

test("damage far back in a game shows when undo gets there, and loses no position", async ({
  game,
  page,
}) => {
  await game.openWith(altered((_, runs) => runs[0].splice(1, 1, "run=junk")));
  for (let count = 0; count < 43; count++) await page.keyboard.press("z");
  await expect(game.notices).toContainText("damaged");
  expect(await game.score()).toBeGreaterThan(0);
});

test("a game from a newer version is kept as it is", async ({ game }) => {
  const stores = altered(([, stored]) =>
    Object.assign(stored, { header: "twenty48=2 new=things" }),
  );
  await game.openWith(stores);
  await expect(game.notices).toContainText("newer version");
  await expectPlaysAndKeeps(game, stores);
});

test("a database from a newer version is kept as it is", async ({ game }) => {
  await game.openWith(format1(), 99);
  await expect(game.notices).toContainText("newer version");
  await expectPlaysAndKeeps(game, format1());
  expect(await exportedScores(game)).toContain(await game.score());
});

test("at the browser's real quota, nothing is lost, the warning lasts, and deleting makes room", async ({
  server,
}) => {
  // Only a profile on disk has a quota. Chromium remembers free room, so it is set before any write.
  const context = await chromium.launchPersistentContext(scratch(), launchOptions());
  const game = new Game(context.pages()[0], server);
  const { page } = game;
  const devtools = await context.newCDPSession(page);
  const setQuota = (quotaSize) =>
    devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(server).origin, quotaSize });
  await setQuota(300_000);
  await page.route("**/sw.js", (route) => route.abort());
  await game.openWith(format1());
  await page.evaluate(fillDatabase);
  await game.open(LINK);
  await game.play(randomMoves(300));
  await expect(game.notices).toContainText("Storage is full");
  const [state, best] = [await game.state(), await game.best()];
  await game.reload();
  await game.expectState(state);
  expect(await game.best()).toBe(best);
  expect(await exportedScores(game)).toEqual(expect.arrayContaining([state.score, 500]));
  await expect(game.notices).toContainText("Storage is full");

  await game.menu("My games");
  const row = page.locator(".entry", { hasText: "500 points" });
  await game.press("Delete", row);
  await game.press("Delete for good", row);
  await expect(row).toContainText("Deleted for good");
  expect((await game.storage()).games).toHaveLength(2);
  await setQuota(undefined);
  await game.reload();
  await game.saved();
  await expect(game.notices).not.toContainText("Storage is full");
  await context.close();
});

test("when site data is cleared in mid-game, the page says so and saves the game again", async ({
  game,
  page,
  context,
}) => {
  await game.open(LINK);
  await game.play(randomMoves(300));
  await game.saved();
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(game.url);
  await devtools.send("Storage.clearDataForOrigin", {
    origin,
    storageTypes: "indexeddb,local_storage",
  });
  await game.play(MOVES);
  await expect(game.notices).toContainText("has cleared your saved games");
  await game.saved();
  expect((await game.storage()).runs).toHaveLength(2);
});

test("the start opens the database once, reads it three times, and writes nothing", async ({
  game,
  page,
}) => {
  await game.open(LINK);
  await game.saved();
  await page.addInitScript(() => {
    globalThis.calls = [];
    for (const [{ prototype }, name] of [
      [IDBFactory, "open"],
      [IDBDatabase, "transaction"],
    ]) {
      const call = prototype[name];
      prototype[name] = function (...args) {
        globalThis.calls.push(name === "open" ? name : (args[1] ?? "readonly"));
        return call.apply(this, args);
      };
    }
  });
  await game.reload();
  expect(await page.evaluate(() => globalThis.calls)).toEqual([
    "open",
    ...Array(3).fill("readonly"),
  ]);
});

test("with storage blocked the game plays, keeps games for the visit, and offers an export", async ({
  game,
  context,
}) => {
  await context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"])
      Object.defineProperty(globalThis, name, { get: refuse });
  });
  await game.open(LINK);
  await expect(game.notices).toContainText("blocking storage");
  await game.play(MOVES);
  await game.press("New game");
  await game.press("Go back to it");
  await game.expectState(modelOf(LINK, MOVES).state());
  expect(await exportedScores(game)).toContain(await game.score());
});

test("the page asks to keep its storage once there is something to keep and, refused, suggests a backup once", async ({
  game,
  page,
  context,
}) => {
  await context.addInitScript(() => {
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => !Object.assign(globalThis, { asked: true });
  });
  await game.open();
  await game.play(MOVES.slice(0, 10));
  await game.menu("My games");
  await expect(page.locator(".entry")).toHaveCount(1);
  await page.keyboard.press("Escape");
  expect(await page.evaluate(() => globalThis.asked)).toBeUndefined();
  const anotherGame = async (moves = MOVES.slice(0, 10)) => {
    await game.play(moves);
    await game.saved();
    await game.press("New game");
    await game.saved();
  };
  await anotherGame(randomMoves(400));
  for (let count = 0; count < 3; count++) await anotherGame();
  await expect(game.notices).toContainText("A backup keeps");
  await page.waitForFunction(() => globalThis.asked);
  await game.reload();
  await anotherGame();
  await expect(game.notices).not.toContainText("A backup keeps");
});
