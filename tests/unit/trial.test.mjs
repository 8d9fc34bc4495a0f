import assert from "node:assert/strict";
import test from "node:test";
import { importSource } from "../support/source.mjs";
import { loadCoach, loadModule, randomMoves } from "../support/wasm.mjs";

const { Trial, Game, Adviser } = await importSource(
  "features/review/trial.ts",
  "core/game.ts",
  "coach/adviser.ts",
);
const [core, records] = await Promise.all([loadModule("game"), loadModule("library")]);
const [api, engine] = await loadCoach("coach", "5x5");
const adviser = { ask: async (job) => job.work(api, engine) };

const original = Game.fromLink(core, "", "seed=trial&size=5x5");
for (const direction of randomMoves(40)) original.move(direction);

function trialAt(move, line) {
  const seat = { redraw() {}, nudge() {}, setPath: (path) => Object.assign(seat, { path }) };
  const trial = new Trial({ core, records, adviser, helped() {} }, original.copy(), seat);
  trial.begin(move, line);
  return { trial, seat };
}

const boardsOf = ({ steps }) => steps.map(({ game, score }) => [game.state.code, score]);

test("the move of the game brings the tile of the game", () => {
  const { trial } = trialAt(20);
  trial.move(trial.played);
  assert.deepEqual(boardsOf(trial)[1], boardsOf(trialAt(21).trial)[0]);
});

test("a tap puts the new tile in a free cell, and a second tap makes it a 4", () => {
  const { trial } = trialAt(20);
  trial.move(trial.played);
  const cells = () => trial.last.game.state.cells;
  const [free, dealt] = [cells().indexOf(0), trial.last.made.spawn];
  trial.tap(free);
  assert.deepEqual([cells()[free], cells()[dealt]], [2, 0]);
  trial.tap(free);
  assert.equal(cells()[free], 4);
  const before = cells();
  trial.tap(cells().findIndex((value, cell) => value > 0 && cell !== free));
  assert.deepEqual(cells(), before);
});

test("the address rebuilds a line with chosen and rerolled tiles", () => {
  const { trial, seat } = trialAt(20);
  for (const direction of ["left", "up"]) trial.move(direction);
  trial.reroll();
  for (const direction of ["right", "down", "left"]) trial.move(direction);
  trial.undo();
  const [, , move, line] = seat.path.split("/");
  assert.equal(trial.steps.length, 5);
  assert.deepEqual(boardsOf(trialAt(Number(move), line).trial), boardsOf(trial));
});

test("an address that makes no sense gives a board of the game", () => {
  const { trial } = trialAt(1e9, "x99-3");
  assert.deepEqual(boardsOf(trial), [[original.state.code, original.state.score]]);
});

test("a coach whose weights fail goes on by the rules, and does not ask for them again", async () => {
  let tries = 0;
  const failing = { ask: async () => Promise.reject(new Error(`try ${++tries}`)) };
  const patient = new Adviser(failing, { ask: async () => "by the rules" });
  assert.deepEqual(
    [await patient.ask({}), await patient.ask({})],
    ["by the rules", "by the rules"],
  );
  assert.equal(patient.failure.message, "try 1");
});
