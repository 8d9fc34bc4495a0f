import assert from "node:assert/strict";
import test from "node:test";
import { importSource } from "../support/source.mjs";
import { gameFrom, loadCoach, loadModule, randomMoves } from "../support/wasm.mjs";
import { fakeSeat, settle } from "./fakes.mjs";

const source = await importSource(
  ...["follower", "watch", "address", "draft", "words", "keys"].map(
    (name) => `features/follow/${name}.ts`,
  ),
  "i18n/translate.ts",
);
const { Follower, Watch, pathOf, placeOf, tabTitle, spoken, followKeys } = source;
const [core, records] = await Promise.all([loadModule("game"), loadModule("library")]);
const api = await loadCoach("coach", "coach-4x4");
const coach = { ask: async (job) => (job.isWanted() ? job.work(api) : undefined) };

const boardOf = (code) => records.read_board(code, "standard");

async function following(path) {
  const place = placeOf(path.split("/"));
  const seat = fakeSeat();
  const needs = { records, coach, changed() {}, advised() {} };
  const follower = new Follower(needs, seat, boardOf(place.code), place);
  await follower.think();
  return { follower, seat };
}

for (const [size, rule] of [
  ["4x4", "standard"],
  ["3x5", "even"],
]) {
  test(`one tap a move, and one more for a 4, keep up with a ${size} ${rule} game`, async () => {
    const other = gameFrom(core, `seed=follow&size=${size}&spawn=${rule}`);
    const { follower } = await following(`${other.state().code}/${rule}`);
    for (let move = 0; move < 20; move++) {
      const { spawn } = other.move(follower.direction);
      assert.ok(follower.tap(spawn));
      if (other.state().cells[spawn] === 4) follower.amend();
      await settle();
      assert.equal(follower.last.board.code, other.state().code);
    }
    const reloaded = await following(pathOf("follow", follower.place).replace("follow/", ""));
    assert.deepEqual(reloaded.follower.slide, follower.slide);
    assert.deepEqual([reloaded.follower.made, reloaded.follower.line.rule], [20, rule]);
  });
}

test("Undo takes back a tap, then the player's own move, and then a correction", async () => {
  const { follower, seat } = await following("1000000000000000");
  follower.correct(boardOf("000000001210a987"), "standard");
  await settle();
  const advised = follower.slide;
  follower.choose("down");
  assert.deepEqual(seat.nudges, ["down"]);
  follower.choose("up");
  assert.ok(follower.reason, "leaving the corner has a reason against it");
  const own = follower.slide;
  assert.equal(follower.tap(0), false);
  assert.equal(follower.tap(15), true);
  follower.undo();
  assert.deepEqual(follower.slide, own);
  follower.undo();
  assert.deepEqual(follower.slide, advised);
  follower.undo();
  assert.deepEqual([follower.last.board.code, follower.canUndo], ["4x4:1000000000000000", false]);
});

test("a later screenshot goes on with the line, and an old one can be undone", async () => {
  const { follower } = await following("1234100000000000/moves=d3");
  follower.catchUp(boardOf("1002000000003340"), []);
  assert.equal(follower.place.moves, "d3L3");
  follower.catchUp(boardOf("1234100000000000"), []);
  assert.equal(follower.place.moves, "");
  follower.undo();
  assert.equal(follower.place.moves, "d3L3");
});

test("a row and a column name the new tile's cell, and F amends it", async () => {
  const { follower, seat } = await following("1000000000000000/right");
  const key = followKeys(follower, seat, (cell) => follower.tap(cell));
  for (const each of "7132f") key({ key: each, code: "" });
  assert.deepEqual(follower.newTile, { cell: 2, value: 4 });
  await settle();
  assert.match(spoken(follower), /^(Left|Right|Down)\. .* a 4 at row 1, column 3\.$/);
});

test("spoken sentences have no space between them in a language that writes none", async (t) => {
  const { follower } = await following("1234000100000000/moves=d0");
  source.addTexts("ja", { "{first} {second}": "{first}{second}" });
  document.documentElement.lang = "ja";
  t.after(() => Object.assign(document.documentElement, { lang: "en" }));
  assert.match(spoken(follower), /^\w+\.\w.*\.The last new tile/);
});

/** Shows a watch each of the boards for a second. */
async function watching(follower, ...codes) {
  const titles = [];
  async function* sights() {
    let time = 0;
    for (const code of codes) {
      const reading = code && { board: boardOf(code), unsure: [] };
      for (let frame = 0; frame < 10; frame++, time += 100) yield { reading, time };
      await settle();
      titles.push(tabTitle(follower, watch));
    }
  }
  const ended = (error) => assert.ifError(error);
  const watch = new Watch({ records, changed() {}, ended }, follower, { sights, stop() {} });
  follower.setWatched(true);
  await watch.run();
  return titles;
}

test("a watch keeps one line through quick moves, an undo and a misreading", async () => {
  const other = gameFrom(core, "seed=watch");
  const codes = [other.state().code];
  for (const direction of randomMoves(20))
    if (other.move(direction)) codes.push(other.state().code);
  const { follower } = await following(codes[0]);
  const misread = `${codes[2].slice(0, -1)}9`;
  const seen = [codes[1], codes[2], misread, undefined, codes[3], codes[1], codes[2], codes[4]];
  const titles = await watching(follower, ...seen);
  assert.deepEqual(
    titles.slice(0, -1).map((title) => title.replace(/^[←→↑↓] \w+/, "")),
    [" · 2", " · 3", "? · 1", "Show the whole board", " · 4", " · 2", " · 3"],
  );
  assert.deepEqual([follower.place.code, follower.last.board.code], [codes[0], codes[4]]);
});

test("a new game in the watched window leaves the old one to be kept", async () => {
  const { follower } = await following("1234100000000000/moves=d3L3");
  await watching(follower, "0100000000100000");
  assert.deepEqual([follower.made, follower.former[0].steps.length], [0, 3]);
});

test("a draft goes from one unsure cell to the next, and keeps its tiles through a typing error", () => {
  const { draftOf, withTile, withText, finished } = source;
  const read = draftOf(boardOf("2x3:100002"), "standard", [1, 4]);
  const checked = withTile(withTile(read, 8), 16);
  assert.deepEqual([finished(records, checked).code, checked.unsure], ["2x3:130042", []]);
  const linked = withText(records, read, "#board=2x3:100002&spawn=even");
  assert.equal(finished(records, withTile(linked, 8)).link, "board=2x3:300002&spawn=even");
  const wrong = withText(records, linked, "2 6/0 0");
  assert.deepEqual(
    [wrong.cells, wrong.fault],
    [linked.cells, "This board cannot be used: 6 is not a tile."],
  );
  assert.throws(() => finished(records, wrong));
  assert.match(withText(records, read, "1 2/0 0").note, /exponents/);
});
