import assert from "node:assert/strict";
import test from "node:test";
import { importSource } from "../support/source.mjs";
import { fakeClock } from "./fakes.mjs";

const { LiveCoach } = await importSource("features/hints/live-coach.ts");

const good = (direction) => ({ direction, isMistake: false });
const ADVICE = {
  move: "left",
  hint: { pattern: "missed_merge" },
  problem: "out of its corner",
  moves: [
    ...["left", "right", "down"].map(good),
    { direction: "up", isMistake: true, reason: { pattern: "left_corner" } },
  ],
};

/** A coach in Warn me over a game that only lists its commands. The test answers and keeps time. */
async function begin(context, { coach = "warn", isReady = true } = {}) {
  const wait = fakeClock(context);
  const played = [];
  const change = (fields) => {
    current.game.state = { ...current.game.state, ...fields };
    live.follow();
  };
  const command = (name) => change({ at: played.push(name), code: String(played.length) });
  const current = {
    game: { state: { id: "game", code: "0", at: 0, size: "4x4", assisted: false } },
    queue: { isBusy: false },
    move: command,
    undo: () => command("undo"),
    noteHint: () => change({ assisted: true }),
  };
  const asked = [];
  const engine = { ask: () => new Promise((answer) => asked.push(answer)), retry() {} };
  const settings = { values: { coach, help: "shown" } };
  const quiet = { redraw() {}, hinted() {}, warned() {}, failed: assert.fail };
  const live = new LiveCoach({ current, settings, coach: engine, ...quiet });
  const page = {
    ...{ live, played, current, asked },
    press: (name, more) =>
      live.input({ command: name, isRepeat: false, began: performance.now(), ...more }),
    async answer() {
      for (const answer of asked.splice(0)) answer(ADVICE);
      await new Promise(setImmediate);
    },
    wait,
  };
  live.resume();
  if (isReady) await page.answer();
  return page;
}

test("a harmless move is played at once, and marks the game assisted", async (context) => {
  const { press, played, current, live } = await begin(context);
  assert.equal(current.game.state.assisted, false);
  press("down");
  assert.deepEqual(
    [played, current.game.state.assisted, live.showsAdvice],
    [["down"], true, false],
  );
});

test("keys that beat their verdicts keep their order, and wait 300 ms at most", async (context) => {
  const { press, played, answer, wait, live } = await begin(context);
  for (const name of ["left", "right", "undo", "up", "down"]) press(name);
  assert.deepEqual(played, ["left"]);
  await answer();
  wait(299);
  assert.deepEqual(played, ["left", "right", "undo"]);
  wait(1);
  assert.deepEqual([played, live.isBehind], [["left", "right", "undo", "up", "down"], true]);
  await answer();
  assert.equal(live.isBehind, false);
});

test("no key waits for a coach that is still starting", async (context) => {
  const { press, played, live } = await begin(context, { isReady: false });
  press("up");
  assert.deepEqual([played, live.isStarting], [["up"], true]);
});

test("only a fresh press overrides a warning", async (context) => {
  const { press, played, answer, wait, live } = await begin(context);
  for (const name of ["left", "up", "up", "left"]) press(name);
  await answer();
  assert.equal(live.warning.direction, "up");
  for (let count = 0; count < 5; count++) {
    wait(150);
    press("up");
  }
  wait(1000);
  press("up", { isRepeat: true });
  press("up", { began: 900 });
  assert.deepEqual(played, ["left"]);
  press("up");
  assert.deepEqual([played, live.warning], [["left", "up"], undefined]);
});

test("the advice can be taken in place of a held move", async (context) => {
  const { press, played, wait } = await begin(context);
  press("up");
  wait(400);
  press("left");
  assert.deepEqual(played, ["left"]);
});

test("with the coach off nothing is asked or held until a hint", async (context) => {
  const { press, asked, answer, live, current } = await begin(context, {
    coach: "off",
    isReady: false,
  });
  assert.deepEqual([press("up"), asked.length], [false, 0]);
  press("hint");
  await answer();
  assert.deepEqual(
    [live.showsAdvice, current.game.state.assisted, press("up")],
    [true, true, false],
  );
});

test("a reason that has just been told is brief, until some moves have gone by", async (context) => {
  const { press, answer, live } = await begin(context);
  const isBriefAfter = async (moves) => {
    for (let made = 0; made < moves; made++) {
      live.play("left");
      await answer();
    }
    press("up");
    return live.warning.isBrief;
  };
  assert.deepEqual(
    [await isBriefAfter(0), await isBriefAfter(2), await isBriefAfter(20)],
    [false, true, false],
  );
});

test("a lasting problem stays while the next board is judged", async (context) => {
  const { press, live } = await begin(context);
  press("left");
  assert.deepEqual([live.advice, live.lasting.problem], [undefined, ADVICE.problem]);
});
