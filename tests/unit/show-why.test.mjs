import assert from "node:assert/strict";
import test from "node:test";
import { importSource } from "../support/source.mjs";
import { loadCoach } from "../support/wasm.mjs";
import { fakeClock, fakeSeat, settle } from "./fakes.mjs";

const { ShowWhy } = await importSource("shell/show-why.ts");
const api = await loadCoach("coach", "coach-4x4");
const { reason } = api
  .advise("a242156754303101", "standard", true)
  .moves.find(({ direction }) => direction === "up");

function begin(context) {
  const tick = fakeClock(context);
  const page = { reason, inputs: [] };
  const why = new ShowWhy(fakeSeat(), () => page.reason);
  const activity = why.around({
    scene: () => ({ board: reason.board }),
    input: ({ command }) => page.inputs.push(command),
  });
  const wait = async (milliseconds) => {
    for (let left = milliseconds; left > 0; left -= 100) {
      tick(100);
      await settle();
    }
  };
  return Object.assign(page, { why, activity, wait, shown: () => activity.scene().board.code });
}

test("a line plays by itself with its tiles marked, and returns to the position", async (context) => {
  const { why, activity, shown, wait } = begin(context);
  assert.ok(reason.line.length > 1);
  why.press();
  const seen = new Set();
  while (why.made !== undefined) {
    seen.add(shown());
    assert.ok(activity.scene().marks.outlined.length > 0);
    await wait(100);
  }
  assert.deepEqual(
    [...seen],
    [reason, ...reason.line].map(({ board }) => board.code),
  );
  assert.deepEqual(activity.scene(), { board: reason.board });
});

test("a further press takes over from the clock", async (context) => {
  const { why, shown, wait } = begin(context);
  why.press();
  why.press();
  await wait(10_000);
  assert.equal(shown(), reason.line[0].board.code);
  for (const _ of reason.line) why.press();
  assert.deepEqual([why.made, shown()], [undefined, reason.board.code]);
});

test("a key that was meant for the line's board only stops it", (context) => {
  const { why, activity, inputs } = begin(context);
  why.press();
  for (const command of ["left", "up"]) activity.input({ command });
  assert.deepEqual([why.made, inputs], [undefined, ["up"]]);
});

test("a line ends with its reason, and does not come back with it", (context) => {
  const page = begin(context);
  page.why.press();
  page.why.press();
  page.reason = undefined;
  assert.equal(page.shown(), reason.board.code);
  page.reason = reason;
  assert.equal(page.shown(), reason.board.code);
});
