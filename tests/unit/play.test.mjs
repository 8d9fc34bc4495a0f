import assert from "node:assert/strict";
import test from "node:test";
import { importSource } from "../support/source.mjs";
import { loadModule } from "../support/wasm.mjs";
import { fakeClock, fakeSeat, settle } from "./fakes.mjs";

const { Play, Game, Autoplay, Clock, Praise, cueFor, labelOf } = await importSource(
  "core/game.ts",
  "features/play/play.ts",
  "features/autoplay/autoplay.ts",
  "features/clock/clock.ts",
  "features/moments/praise.ts",
  "features/feel/cues.ts",
  "ui/board/face.ts",
);
const core = await loadModule("game");
const records = await loadModule("library");

/** The game in progress with no storage behind it. */
function currentGame(link, best = 0) {
  const game = Game.fromLink(core, "", link);
  const bests = new Map([[game.state.bestKey, best]]);
  const current = {
    game,
    shelf: { bests },
    queue: { run: (task) => task() },
    listeners: new Set(),
  };
  current.tell = (change) => {
    const { counts, score, bestKey } = game.state;
    if (counts) bests.set(bestKey, Math.max(bests.get(bestKey) ?? 0, score));
    for (const listener of current.listeners) listener(change);
  };
  return Object.assign(current, {
    move(direction, kind = "move") {
      const turn = game.move(direction);
      current.tell(turn ? { kind, turn } : { kind: "blocked", direction });
    },
    undo: () => game.undo() && current.tell({ kind: "undo" }),
    noteHint: () => game.noteHint(),
  });
}

function playing(link, { best, help = "shown" } = {}) {
  const [current, seat, feats] = [currentGame(link, best), fakeSeat(), []];
  const needs = { current, settings: { values: { help } }, notices: { clear() {} } };
  const play = new Play({ ...needs, loadCompanions: async () => true }, seat);
  play.add({ celebrate: (feat) => feats.push(feat) });
  current.tell({ kind: "open" });
  const press = (...commands) => {
    for (const command of commands) play.input({ command, isRepeat: false, began: 0 });
  };
  return { play, press, seat, feats, current };
}

const SOME_MOVES = Array(10).fill(["left", "down", "right", "down"]).flat();

test("a win is still shown after a quick next move, and goes at a later one", (t) => {
  const now = t.mock.method(Date, "now", () => 1_000_000);
  const { play, press } = playing("board=aa00000000000000");
  press("left", "down");
  assert.deepEqual([play.scene().ending.kind, play.scene().board.at], ["won", 2]);
  now.mock.mockImplementation(() => 1_010_000);
  press("right");
  assert.equal(play.scene().ending, undefined);
});

test("a win on the last move is told along with the end", () => {
  const { play, press } = playing("board=2x3:553245");
  press("left");
  assert.deepEqual([play.scene().ending.kind, play.scene().ending.hasWon], ["over", true]);
});

test("the best does not fall when a game becomes assisted, and passing it is celebrated once", async () => {
  const { play, press, feats } = playing("seed=best", { best: 20 });
  press(...SOME_MOVES);
  const { score } = play.scene();
  press("undo", "undo", "undo", "undo");
  await settle();
  assert.ok(play.scene().score < score);
  assert.equal(play.scene().best, score);
  assert.equal(feats.filter(({ isBest }) => isBest).length, 1);
});

test("a move that changes nothing nudges the board", () => {
  const { press, seat } = playing("board=1200");
  press("up");
  assert.deepEqual(seat.nudges, ["up"]);
});

test("a companion can hold a move back, and with help hidden is never asked for a hint", () => {
  const { play, press } = playing("board=1100", { help: "hidden" });
  const seen = [];
  play.add({ input: ({ command }) => seen.push(command) > 0 });
  press("left", "hint", "undo");
  assert.deepEqual([seen, play.scene().board.at, play.scene().tools], [["left"], 0, undefined]);
});

test("autoplay marks the game assisted, and makes no move once it has been left", async () => {
  const [current, seat] = [currentGame("seed=auto"), fakeSeat()];
  const moves = [...SOME_MOVES];
  let movesWhenLeft;
  const choose = async ({ at }) => {
    if (at === 5) [movesWhenLeft] = [at, seat.leave()];
    return moves.shift();
  };
  await Object.assign(new Autoplay(current, choose, seat), { speed: 5 }).run();
  assert.deepEqual(
    [movesWhenLeft, current.game.state.at, current.game.state.assisted],
    [5, 5, true],
  );
});

test("autoplay shows every board, but in a race only one now and then", (t) => {
  const wait = fakeClock(t);
  const player = new Autoplay();
  let board = 0;
  const shownAfter = (milliseconds) => {
    wait(milliseconds);
    board++;
    return player.sample(() => board);
  };
  assert.deepEqual([0, 1].map(shownAfter), [1, 2]);
  player.speed = 5;
  assert.deepEqual([1, 78, 1, 1].map(shownAfter), [2, 2, 5, 5]);
});

test("the clock runs from the first move, splits at 512, and holds that against the best", async (t) => {
  let now = 1_000_000;
  t.mock.method(Date, "now", () => now);
  const current = currentGame("board=0000000000008800");
  const rival = (id, origin, splits) =>
    `twenty48=1 size=4x4 spawn=standard origin=${origin} id=${id} splits=${splits} now=9000000000000000.0`;
  const headers = [
    rival("a", "random", "9000"),
    rival("b", "seed", "7000.8000"),
    rival("c", "imported", "1"),
  ];
  const clock = new Clock({
    ...{
      current,
      records,
      library: { headers: async () => headers },
      playing: { seat: fakeSeat() },
    },
    settings: { values: { clock: "on" }, listeners: new Set() },
  });
  assert.equal(clock.read(now + 5000).time, 0);
  current.move("up");
  now += 4000;
  current.move("left");
  await settle();
  assert.deepEqual(clock.read(now + 1000), { time: 5000, splits: [{ tile: 512, time: 4000 }] });
  assert.deepEqual(clock.best, [
    { tile: 512, time: 7000 },
    { tile: 1024, time: 8000 },
  ]);
});

test("a tile is praised only the first time that the player ever makes it", async () => {
  const game = { id: "now", size: "4x4", rule: "standard", counts: true };
  const library = { headers: async () => [] };
  const praise = new Praise({ library, records: { highest_elsewhere: () => 256 } });
  const words = [];
  for (const milestone of [256, 512, 512]) words.push(await praise.wordsFor({ milestone }, game));
  assert.deepEqual(words, [undefined, "Your first 512!", undefined]);
});

test("a larger merge sounds higher, and autoplay is silent", () => {
  const noteOf = (tile) => cueFor({ kind: "move", turn: { merges: [4, tile] } }, false).notes[0];
  assert.ok(noteOf(8) < noteOf(64) && noteOf(64) < noteOf(1024));
  assert.equal(cueFor({ kind: "autoplay", turn: { merges: [4] } }, false), undefined);
});

test("a value is shortened only where its digits do not fit", () => {
  const labels = [labelOf(16384, 5), labelOf(16384, 4), labelOf(512, 2), labelOf(2 ** 21, 4)];
  assert.deepEqual(labels, ["16384", "16k", "512", "2M"]);
});
