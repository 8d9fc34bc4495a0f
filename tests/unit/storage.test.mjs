import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Browser, batchOf, replay } from "../support/fake-browser.mjs";
import { fixture } from "../support/paths.mjs";
import { importSource } from "../support/source.mjs";

const { GameList } = await importSource("features/games/game-list.ts");

const LINK = "seed=kept&size=8x8";
const read = (name) => readFileSync(fixture(name), "utf8");
const storageOf = (version) => JSON.parse(read(`format-${version}/storage.json`));
const BACKUP = read("format-1/backup.t48");
const counts = ({ added, updated, known }) => [added, updated, known];
const refuseJunk = (ours, theirs) => {
  if ([ours, theirs].includes("junk")) throw { error: { pattern: "damaged", values: [] } };
  return [ours, theirs].sort()[1];
};

/** A tab with a stored game of so many moves. */
async function playing(moves = 30) {
  const browser = new Browser();
  const tab = await browser.open(LINK);
  await tab.play(moves);
  await tab.settle();
  return [browser, tab];
}

for (const version of [1, 2]) {
  test(`what version ${version} of the database holds opens whole`, async () => {
    const browser = new Browser();
    (await browser.fill(storageOf(version), version)).close();
    const tab = await browser.open();
    assert.equal(tab.state.size, "5x5");
    assert.equal((await tab.export()).text, read(`format-${version}/backup.t48`));
    assert.deepEqual([tab.told, tab.trouble], [[], undefined]);
  });
}

test("a daily game's practice that version 1 kept as the 4x4 game can be left", async () => {
  const browser = new Browser();
  const header =
    "twenty48=1 size=4x4 spawn=standard origin=seed id=old seed=daily-2026-12-13 moves=1 at=1 now=2100000000000000.4";
  const stores = {
    ...storageOf(1),
    current: ["active", "4x4.standard"].map((slot) => [slot, "old"]),
    games: [["old", { header, revision: { writer: "old", count: 1 } }]],
    runs: [[["old", 0], "run=1100000000000000.0.l1"]],
  };
  (await browser.fill(stores, 1)).close();
  const tab = await browser.open();
  assert.equal(tab.state.daily, "2026-12-13");
  await tab.current.leaveDaily();
  await tab.settle();
  assert.deepEqual([tab.state.daily, tab.state.size, tab.told], ["", "4x4", []]);
  const later = await tab.reload();
  assert.equal(later.state.daily, "");
  assert.ok((await later.export()).text.includes(header));
});

test("an older tab that blocks the upgrade costs no move, and blocks only until it closes", async () => {
  const browser = new Browser();
  const older = await browser.fill(storageOf(1), 1);
  const opening = browser.open(LINK);
  await new Promise((resolve) => older.addEventListener("versionchange", resolve));
  for (const timeOut of browser.longTimers) timeOut();
  const tab = await opening;
  await tab.play(20);
  assert.equal(tab.trouble, "TimeoutError");
  older.close();
  while (tab.trouble) await Promise.all([tab.retry(), new Promise(setImmediate)]);
  assert.deepEqual(browser.local, {});
  assert.equal((await (await tab.reload()).export()).lines.length, 4);
});

test("a journal of version 1 is completed from the stored runs, or else gives its position", async () => {
  for (const fits of [true, false]) {
    const browser = new Browser();
    const stores = storageOf(1);
    const { id, header, runs } = batchOf(BACKUP).games[1];
    const [, stored] = stores.games.find(([key]) => key === id);
    const journal = {
      ...{ id, header: header.replace("undos=2", "undos=3"), runs: runs.slice(1), firstRun: 1 },
      ...{ base: stored.revision, revision: { writer: "old", count: 1 }, slots: [] },
      bests: [["8x8.standard.plain", 8]],
    };
    browser.local["twenty48.journal.old"] = JSON.stringify(journal);
    if (!fits) stores.runs = stores.runs.filter(([[key, run]]) => key !== id || run > 0);
    (await browser.fill(stores, 1)).close();
    const { text, games } = await (await browser.open()).export();
    assert.match(text, /best=8x8.standard.plain:8/);
    const found = games.find((game) =>
      game.header.includes(fits ? "undos=3" : "5x5 spawn=even origin=position"),
    );
    assert.equal(found.header.split("now=")[1], header.split("now=")[1]);
    replay(found);
    assert.deepEqual(browser.local, {});
  }
});

test("with storage full, a reload has the board, the best and the export, and warns until there is room", async () => {
  const [browser, first] = await playing(250);
  browser.isFull = true;
  await first.play(30);
  const { line, state } = first;
  const tab = await first.reload();
  assert.deepEqual([tab.line, tab.trouble], [line, "QuotaExceededError"]);
  assert.equal(tab.current.shelf.bests.get(state.bestKey), state.score);
  assert.deepEqual((await tab.export()).lines, [line]);
  assert.equal(tab.trouble, "QuotaExceededError");

  browser.isFull = false;
  await tab.undo(40);
  await tab.play(40);
  await tab.settle();
  assert.equal(tab.trouble, undefined);
  const lines = [line, tab.line];
  const backup = await (await tab.reload()).export();
  assert.deepEqual(backup.lines.sort(), lines.sort());
  backup.games.forEach(replay);
});

test("with local storage full as well, this tab's export still has every move", async () => {
  const [browser, tab] = await playing();
  Object.assign(browser, { isFull: true, isLocalFull: true });
  await tab.play(30);
  const { line } = tab;
  await tab.current.newGame();
  assert.deepEqual((await tab.export()).lines, [line]);
});

test("quick moves share a write, and the last is not left behind", async () => {
  const [, tab] = await playing();
  await tab.settle();
  const before = tab.transactions.length;
  for (let count = 0; count < 20; count++)
    await Promise.all([tab.play(1), new Promise(setImmediate)]);
  assert.equal(tab.transactions.length - before, 1);
  for (const task of tab.timers.splice(0)) task();
  while (tab.current.shelf.held.size > 0) await new Promise(setImmediate);
  assert.equal(tab.transactions.length - before, 2);
});

test("a closed connection is made again, and an export that lacks the stored games says so", async () => {
  const [browser, tab] = await playing();
  await tab.import(BACKUP);
  browser.disconnect();
  assert.equal((await tab.export()).lines.length, 4);
  assert.equal(tab.trouble, undefined);
  browser.isUnreachable = true;
  browser.disconnect();
  const { lines, isWhole } = await tab.export();
  assert.deepEqual([lines, isWhole], [[tab.line], false]);
});

test("when site data is cleared, the player is told, and the game and the bests are saved again", async () => {
  const [browser, tab] = await playing(300);
  await tab.import(BACKUP);
  await browser.clear();
  await tab.play(3);
  await tab.settle();
  assert.deepEqual(tab.told, ["cleared"]);
  const { lines, bests } = await (await browser.open()).export();
  assert.deepEqual([lines, bests.length], [[tab.line], 4]);
});

test("a reload just after resuming a game opens that game", async () => {
  const [, tab] = await playing();
  const { id } = tab.state;
  await tab.begin("seed=other");
  await tab.settle();
  await tab.current.open(id);
  assert.equal((await tab.reload()).state.id, id);
});

test("an import counts truly, leaves out unplayed boards, and shows in another tab's export", async () => {
  const browser = new Browser();
  const [tab, other] = [await browser.open(), await browser.open()];
  const unplayed = (await (await new Browser(5).open()).export()).text;
  browser.isDeaf = true;
  const joined = {
    ...batchOf(BACKUP),
    games: [BACKUP, unplayed, BACKUP].flatMap((each) => batchOf(each).games),
  };
  assert.deepEqual(counts(await tab.import(joined)), [3, 0, 3]);
  assert.deepEqual(counts(await tab.import(BACKUP)), [0, 0, 3]);
  const { lines, bests } = await other.export();
  assert.deepEqual([lines.length, bests.length], [3, 3]);
});

test("an older backup adds nothing, even where undo has moved its line to another id", async () => {
  const [, tab] = await playing();
  const { text } = await tab.export();
  await tab.undo(20);
  await tab.play(20);
  assert.deepEqual(counts(await tab.import(text)), [0, 0, 1]);
  const elsewhere = await new Browser(9).open();
  await elsewhere.import(text);
  await elsewhere.import((await tab.export()).text);
  assert.equal((await elsewhere.export()).lines.length, 2);
});

test("an import into full storage waits once, and stops where too much would wait", async () => {
  const [browser, first] = await playing();
  browser.isFull = true;
  assert.equal((await first.import(BACKUP)).waiting, 3);
  const tab = await first.reload();
  assert.deepEqual(counts(await tab.import(BACKUP)), [0, 0, 3]);
  const { lines, bests } = await tab.export();
  assert.deepEqual([lines.length, bests.length, tab.told], [4, 4, []]);

  const [game] = batchOf(BACKUP).games;
  const copy = (id) => ({ ...game, id, header: game.header.replace(game.id, id) });
  const games = Array.from({ length: 250 }, (_, index) => copy(`copy${index}`));
  const { added, stopped } = await tab.import({ games, bests: [], notes: [] });
  assert.deepEqual([added, stopped], [197, "storage"]);
});

test("an imported game, short or long, opens whole and can be played on", async () => {
  for (const moves of [300, 2100]) {
    const [, source] = await playing(moves);
    const tab = await new Browser(9).open();
    const { ids } = await tab.import((await source.export()).text);
    await tab.current.open(ids[0]);
    await tab.play(5);
    await tab.settle();
    assert.ok(tab.line.startsWith(source.line));
    assert.deepEqual((await (await tab.reload()).export()).lines, [tab.line]);
  }
});

test("two tabs that import one backup at once store each game once", async () => {
  const browser = new Browser();
  const tabs = [await browser.open(), await browser.open()];
  await Promise.all(tabs.map((tab) => tab.import(BACKUP)));
  assert.equal((await tabs[0].export()).lines.length, 3);
  assert.deepEqual(
    tabs.flatMap(({ told }) => told),
    [],
  );
});

test("Cancel stops an import between batches, and keeps what is stored", async () => {
  const tab = await new Browser().open();
  const cancel = new AbortController();
  const batches = batchOf(BACKUP).games.map((game) => ({ games: [game], bests: [], notes: [] }));
  const progress = (count) => count === 2 && cancel.abort();
  const { added, stopped } = await tab.import(batches, { signal: cancel.signal, progress });
  assert.deepEqual([added, stopped, (await tab.export()).lines.length], [2, "cancelled", 2]);
});

test("notes merge by their kind, and a damaged one never replaces a sound one", async () => {
  const tab = await new Browser().open();
  let told = 0;
  tab.notes.define("lesson", refuseJunk);
  tab.notes.damageListeners.add(() => told++);
  const ours = { a: "5", b: "5", c: "5", d: "junk" };
  for (const [key, value] of Object.entries(ours)) await tab.notes.put("lesson", key, value);
  const theirs = Object.entries({ a: "7", b: "3", c: "junk", d: "1", e: "2: ✓" });
  const notes = [...theirs.map((note) => ["lesson", ...note]), ["later", "key", "kept"]];
  assert.equal((await tab.import({ games: [], bests: [], notes })).damagedNotes, 1);
  const exported = (await (await tab.reload()).export()).notes;
  assert.deepEqual(exported.map(([kind, , value]) => `${kind} ${value}`).sort(), [
    ...["damaged junk", "later kept", "lesson 1", "lesson 2: ✓"],
    ...["lesson 5", "lesson 5", "lesson 7"],
  ]);
  assert.equal(told, 1);
});

test("a note that is put while storage cannot be read is merged with the stored one later", async () => {
  const browser = new Browser();
  const tab = await browser.open();
  tab.notes.define("lesson", refuseJunk);
  await tab.notes.put("lesson", "a", "7");
  browser.isUnreachable = true;
  browser.disconnect();
  assert.equal((await tab.notes.all("lesson")).size, 0);
  await tab.notes.put("lesson", "a", "1");
  browser.isUnreachable = false;
  assert.deepEqual([...(await tab.notes.all("lesson"))], [["a", "7"]]);
});

test("a game that another tab deleted gives a message", async () => {
  const [browser, tab] = await playing();
  const { ids } = await tab.import(BACKUP);
  await (await browser.open()).library.setDeleted(ids[0], true);
  assert.equal(await tab.library.borrow(ids[0]), undefined);
  assert.deepEqual(tab.told, ["gone"]);
});

test("a waiting game that is deleted for good is not stored by another tab that had read it", async () => {
  const [browser, tab] = await playing();
  browser.isFull = true;
  const { ids } = await tab.import(BACKUP);
  const other = await browser.open();
  browser.isDeaf = true;
  await tab.library.erase(ids[0]);
  browser.isFull = false;
  await other.notes.put("lesson", "a", "1");
  assert.equal((await tab.export()).lines.length, 3);
});

const VIEW = { order: "score", filter: "all", size: "", count: 20 };

async function listed() {
  const [browser, tab] = await playing();
  await tab.import(BACKUP);
  const list = new GameList(tab.library, { changed() {}, refused: assert.fail });
  await list.load();
  const statuses = (view = VIEW) => list.rows(view).map(({ status }) => status);
  return { browser, tab, list, statuses, games: list.rows(VIEW).map(({ game }) => game) };
}

test("a deleted game's row stays in place, and every deletion can be undone for a day", async () => {
  const { browser, list, statuses, games } = await listed();
  await Promise.all([list.remove(games[0]), list.remove(games[0]), list.remove(games[1])]);
  assert.deepEqual(statuses(), ["deleted", "deleted", "kept", "kept"]);
  assert.equal(list.settle({ ...VIEW, size: games[0].size }).size, games[0].size);
  await list.restore(games[0]);
  list.tidy();
  assert.deepEqual([statuses().length, statuses({ ...VIEW, filter: "deleted" })], [3, ["deleted"]]);
  browser.time += 25 * 60 * 60 * 1000;
  await list.load();
  assert.deepEqual(list.listing.deleted, []);
});

test("with storage full a game is deleted only after asking, and then for good", async () => {
  const { browser, tab, list, statuses, games } = await listed();
  browser.isFull = true;
  await tab.play(5);
  const game = games.find(({ id }) => id === tab.state.id);
  await list.remove(game);
  assert.ok(statuses().includes("asking"));
  assert.equal((await tab.export()).lines.length, 4);
  await list.erase(game);
  assert.deepEqual([tab.state.moves, tab.state.previous], [0, ""]);
  assert.equal((await (await tab.reload()).export()).lines.length, 3);
});
