import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Browser } from "../support/fake-browser.mjs";
import { fixture } from "../support/paths.mjs";
import { importSource } from "../support/source.mjs";
import { loadModule } from "../support/wasm.mjs";
import { fakeBrowser, settle } from "./fakes.mjs";

const source = await importSource(
  ...["open-link.ts", "race.ts", "words.ts"].map((name) => `features/friends/${name}`),
  ...["store/friends.ts", "store/daily-results.ts", "shell/router.ts", "core/game.ts"],
);
const records = await loadModule("library");
const DAY = "2020-02-02";
/** All the devices read one clock, which ticks at each look. */
let time = 1.7e12;
Date.now = () => ++time;

/** One player's browser, with a game of so many moves on the board. */
async function device(seed, moves = 0) {
  const browser = Object.defineProperty(new Browser(seed), "time", { get: Date.now, set() {} });
  const tab = await browser.open();
  await tab.play(moves);
  const { current, library, notes } = tab;
  const said = [];
  const needs = {
    ...{ core: current.core, records, current, library },
    friends: new source.Friends(records, notes),
    daily: new source.DailyResults(records, notes, library),
    router: new source.Router(fakeBrowser(), () => {}),
    notices: { show: ({ text }) => said.push(text), clear() {} },
  };
  needs.router.follow();
  const rival = async () => (await needs.friends.rivalOf(current.game))?.note ?? "";
  return Object.assign(tab, {
    needs,
    said,
    async open(link) {
      await tab.settle();
      await source.openCompactLink(needs, link, { isWanted: true });
      // The daily game's own feature does this.
      const [screen, , id] = needs.router.here.path.split("/");
      if (screen === "daily" && id) await current.open(id);
    },
    async playDaily(count) {
      const game = source.Game.open(current.core, needs.daily.deal(DAY, DAY, []));
      game.reach();
      await current.replace(() => game);
      await tab.play(count);
    },
    async standing() {
      const race = new source.Race(needs, () => {});
      await needs.friends.rivalOf(current.game);
      await settle();
      return race.standing();
    },
    challenge: (name = "") => records.challenge_link(current.game.text(), name, "").fragment,
    result: async (name) =>
      records.challenge_link(current.game.text(), name, await rival()).fragment,
    async handOver() {
      const arrival = await needs.friends.arrivalOf(tab.state.id);
      return records.continue_link(current.game.text(), await rival(), arrival).fragment;
    },
    games: async () => (await library.list()).games,
  });
}

test("a challenge is played against its sender, who then sees the same comparison", async () => {
  const [ann, bob] = [await device(1, 60), await device(2, 10)];
  const own = bob.state.id;
  await bob.open(ann.challenge("Ann"));
  assert.deepEqual([bob.state.at, bob.state.previous], [0, own]);
  assert.equal(bob.line, ann.line.slice(0, "run=".length + 16));
  assert.equal(
    source.scoreToBeat(await bob.standing()),
    `Ann scored ${ann.state.score} points without help.`,
  );
  await bob.play(1000);
  const margin = bob.state.score - ann.state.score;
  assert.equal(source.verdictOf(await bob.standing()), `You win by ${margin} points.`);

  const link = await bob.result("Bob");
  await ann.open(link);
  assert.match(ann.needs.router.here.path, /^result\//);
  const seen = records.read_result(link, await ann.library.headers());
  assert.equal(source.verdictOf(seen), `Bob wins by ${margin} points.`);
  assert.deepEqual([source.nameOf(seen, "rival"), (await ann.games()).length], ["You", 1]);
  assert.equal(source.nameOf(records.read_result(link, []), "rival"), "Ann");
});

test("a name that is written from right to left is isolated from its sentence", async () => {
  const [ann, bob] = [await device(1, 30), await device(2)];
  await bob.open(ann.challenge("مريم"));
  const standing = await bob.standing();
  for (const text of [source.scoreToBeat(standing), source.verdictOf(standing)])
    assert.match(text, /^\u2068مريم\u2069 /);
});

test("a challenge that is opened again goes on, and one's own is a new game", async () => {
  const [ann, bob] = [await device(1, 30), await device(2)];
  await bob.open(ann.challenge("Ann"));
  await bob.play(5);
  const { id } = bob.state;
  await bob.open(bob.challenge("Bob"));
  assert.equal(source.nameOf(await bob.standing(), "rival"), "Your earlier game");
  await bob.open(ann.challenge("Ann"));
  assert.deepEqual([bob.state.id, bob.state.at, (await bob.games()).length], [id, 5, 2]);
  assert.equal((await bob.standing()).rival.name, "Ann");
});

/** Gives the browser these Web Locks until the test ends. */
function useLocks(t, locks) {
  Object.defineProperty(globalThis, "navigator", { value: { locks }, configurable: true });
  t.after(() => delete globalThis.navigator);
}

test("a challenge that two tabs open at once makes one game", async (t) => {
  let last = Promise.resolve();
  useLocks(t, {
    request(_name, work) {
      last = last.then(work);
      return last;
    },
  });
  const [ann, bob] = [await device(1, 30), await device(2)];
  await Promise.all([bob.open(ann.challenge()), bob.open(ann.challenge())]);
  assert.equal((await bob.games()).length, 1);
});

test("where locks are refused, such a challenge goes on where it was played", async (t) => {
  useLocks(t, { request: () => Promise.reject(new DOMException("", "SecurityError")) });
  const [ann, bob] = [await device(1, 30), await device(2)];
  await Promise.all([bob.open(ann.challenge()), bob.open(ann.challenge())]);
  await bob.play(5);
  await bob.open(ann.challenge());
  assert.equal(bob.state.at, 5);
});

test("a game goes to and fro as one game, with its time, help, undo and best", async () => {
  const [phone, desk] = [await device(1, 40), await device(2)];
  await phone.undo(2);
  await desk.open(await phone.handOver());
  assert.equal(desk.current.game.text(), phone.current.game.text());
  assert.equal(desk.current.shelf.bests.get(desk.state.bestKey), phone.state.score);
  await desk.undo(3);
  await desk.play(20);
  assert.ok(!desk.line.startsWith(phone.line));
  await phone.open(await desk.handOver());
  assert.deepEqual([phone.line, (await phone.games()).length], [desk.line, 1]);
});

test("moves that were undone, before or after sending, never double a game", async () => {
  for (const [before, after] of [
    [2, 0],
    [0, 3],
    [2, 3],
  ]) {
    const [phone, desk] = [await device(1, 40), await device(2)];
    await phone.undo(before);
    const link = await phone.handOver();
    await desk.open(link);
    await desk.undo(after);
    await desk.play(20);
    const { line } = desk;
    assert.ok(!line.startsWith(phone.line));
    await desk.open(link);
    await phone.open(await desk.handOver());
    if (after === 0) await phone.open(link);
    for (const tab of [phone, desk])
      assert.deepEqual([tab.line, (await tab.games()).length], [line, 1]);
  }
});

test("a game that was played on in both places is kept twice, and no more often", async () => {
  const [phone, desk] = [await device(1, 20), await device(2)];
  await desk.open(await phone.handOver());
  await Promise.all([phone.play(6), desk.play(6)]);
  for (let round = 0; round < 2; round++) {
    await phone.open(await desk.handOver());
    await phone.play(3);
    await desk.open(await phone.handOver());
    await desk.play(3);
  }
  assert.deepEqual([(await phone.games()).length, (await desk.games()).length], [2, 1]);
  assert.equal(phone.said.filter((text) => text.includes("both are kept")).length, 1);
});

test("a board that was never played, and a rival, go to another device too", async () => {
  const [ann, phone, desk] = [await device(1, 30), await device(2), await device(3)];
  await desk.open(await phone.handOver());
  assert.equal(desk.state.id, phone.state.id);
  await phone.open(ann.challenge("Ann"));
  await desk.open(await phone.handOver());
  assert.equal((await desk.standing()).rival.name, "Ann");
});

test("a daily game is the attempt on another device, unless that has one", async () => {
  const [phone, fresh, other] = [await device(1), await device(2), await device(3)];
  await phone.playDaily(12);
  await other.playDaily(7);
  const attempt = async (tab) => (await tab.needs.daily.standing(DAY)).results[0].moves;
  for (const tab of [fresh, other]) await tab.open(await phone.handOver());
  assert.deepEqual([fresh.state.origin, await attempt(fresh)], ["daily", 12]);
  assert.deepEqual([other.state.origin, await attempt(other)], ["seed", 7]);
  await other.play(4);
  await phone.open(await other.handOver());
  assert.deepEqual([await attempt(phone), (await phone.games()).length], [16, 1]);

  await other.open(phone.challenge());
  assert.equal(other.state.at, 7);
});

test("a copy that a friend played on neither stands in for the game nor sets a best", async () => {
  const [phone, friend, desk] = [await device(1, 20), await device(2), await device(3)];
  const link = await phone.handOver();
  await friend.open(link);
  await friend.play(30);
  const copy = friend.current.game.text().replace("origin=random", "origin=imported");
  await desk.import(`twenty48=1 backup=1\n${copy}`);
  for (let times = 0; times < 2; times++) await desk.open(link);
  assert.deepEqual([desk.line, desk.state.counts], [phone.line, true]);
  assert.equal(desk.current.shelf.bests.get(desk.state.bestKey), phone.state.score);
  assert.equal((await desk.games()).length, 2);
});

test("a link that is cut off says so, and changes nothing", async () => {
  const [ann, bob] = [await device(1, 30), await device(2, 3)];
  const before = (await bob.export()).text;
  await bob.open(ann.challenge().slice(0, -1));
  assert.match(bob.said[0], /^This link cannot be opened: the link is cut off/);
  assert.equal((await bob.export()).text, before);
});

test("the notes of rivals, arrivals and daily pictures in their first form still open", async () => {
  const tab = await device(1);
  await tab.import(readFileSync(fixture("links-1/notes.t48"), "utf8"));
  const { id } = (await tab.games()).find(({ challenge }) => challenge);
  await tab.current.open(id);
  assert.equal((await tab.standing()).rival.name, "Zoë");
  assert.notEqual(await tab.needs.friends.arrivalOf(id), "");
  assert.match((await tab.needs.daily.standing(DAY)).results[0].picture, /^(\p{Emoji}{4}\n?){4}$/u);
});
