import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { json, run, scratch } from "../support/command.mjs";
import { root } from "../support/paths.mjs";

const cases = join(root, "../shared/cases/endgames.tsv");

test("endgame agrees with the reference chances", { skip: !existsSync(cases) }, () => {
  const [header, ...rows] = readFileSync(cases, "utf8").trim().split("\n");
  assert.ok(rows.length > 0);
  for (const row of rows) {
    const [board, goal, ...chances] = row.split("\t");
    const { moves } = json(["endgame", board, "--goal", goal]);
    for (const [index, direction] of header.split("\t").slice(2).entries()) {
      if (chances[index] === "-") assert.equal(moves[direction], null);
      else assert.ok(Math.abs(moves[direction].chance - chances[index]) < 1e-5, row);
    }
  }
});

test("endgame names its goal, the locked cells and the best move", () => {
  const { goal, locked, best, moves } = json(["endgame", "edcb789a66554321", "--goal", "128"]);
  assert.deepEqual(
    { goal, locked, best },
    { goal: 128, locked: [0, 1, 2, 3, 4, 5, 6, 7], best: "left" },
  );
  assert.deepEqual([moves.left, moves.down], [{ chance: 1 }, null]);
  assert.match(
    run(["endgame", "edcb789a00000011", "--goal", "16"]).stdout,
    /down +- +shifts a locked tile/,
  );
});

test("endgame refuses a bad goal as wrong usage, and too large a board as unusable", () => {
  assert.equal(run(["endgame", "edcb789a00000011", "--goal", "100"]).status, 2);
  const { status, stderr } = run(["endgame", "ed0cb0a900000011", "--goal", "512"]);
  assert.equal(status, 1);
  assert.match(stderr, /a goal of 64 would fit/);
});

test("endgame estimates six locked tiles with a goal of 256, and says so", () => {
  const args = ["endgame", "dcb0a98076500011", "--goal", "256"];
  const { exact, moves } = json(args);
  assert.deepEqual([exact, moves.right], [false, null]);
  assert.ok(moves.left.chance > 0.3 && moves.left.chance < 1);
  assert.match(run(args).stdout, /are estimates/);
  assert.equal(json(["endgame", "edcb789a66554321", "--goal", "128"]).exact, true);
});

test("play goes deeper than 8 only with --focus, which gives the same games on any threads", () => {
  assert.equal(run(["play", "--depth", "9"]).status, 2);
  const args = ["play", "--games", "2", "--depth", "9", "--focus", "--max-moves", "4200"];
  const [one, two] = ["1", "2"].map((threads) => json([...args, "--threads", threads]).mean_score);
  assert.equal(one, two);
});

test("play takes a seed of 200 bytes, and its saved games open", () => {
  const folder = scratch();
  const play = (seed) => [
    "play",
    "--size",
    "2x2",
    "--games",
    "2",
    "--seed",
    seed,
    "--save",
    folder,
  ];
  assert.equal(json(play("s".repeat(200))).games, 2);
  for (const file of readdirSync(folder))
    assert.equal(run(["replay", join(folder, file)]).status, 0);
  assert.match(run(play("s".repeat(201))).stderr, /longer than 200 bytes/);
});

test("train refuses a folder that it cannot write to, before it trains", () => {
  // Permissions do not stop root, so a folder stands in the way of the trial file instead.
  const folder = scratch();
  mkdirSync(join(folder, ".twenty48-write-test"));
  const { status, stderr } = run([
    "train",
    "--size",
    "2x4",
    "--million-moves",
    "0.01",
    "--out",
    folder,
  ]);
  assert.equal(status, 1);
  assert.match(stderr, /^[^\n]*cannot write to the folder/);
});

test("train says so when the weights cannot be as small as asked", () => {
  const args = ["--size", "2x4", "--million-moves", "0.05", "--threads", "1", "--out", scratch()];
  assert.match(
    run(["train", ...args, "--kilobytes", "1"]).stderr,
    /larger than --kilobytes 1: .* needs \d+/,
  );
});

test("weights of format 1 load with --weights", () => {
  const weights = join(root, "tests/fixtures/weights-1/2x4.t48n");
  assert.ok(json(["play", "--size", "2x4", "--weights", weights]).mean_score > 500);
});

test("4x4 weights of formats 1 and 3 play the games that they always did", () => {
  for (const [format, score] of [
    [1, 12296.4],
    [3, 24657.6],
  ]) {
    const weights = join(root, `tests/fixtures/weights-${format}/4x4.t48n`);
    assert.equal(json(["play", "--games", "20", "--weights", weights]).mean_score, score);
  }
});

test("a late network of format 4 plays the games that it always did", () => {
  const weights = join(root, "tests/fixtures/weights-4/late-4x4.t48n");
  const args = ["play", "--games", "2", "--depth", "1", "--focus", "--weights", weights];
  assert.equal(json(args).mean_score, 265526);
});

test("a late network is refused wherever it would have no effect", () => {
  const weights = join(root, "tests/fixtures/weights-4/late-4x4.t48n");
  for (const args of [["play"], ["play", "--focus", "--size", "3x3"], ["hint", "1000000000000001"]])
    assert.match(run([...args, "--weights", weights]).stderr, /only play --focus uses, on 4x4/);
});

test("train makes a 4x4 network that promises about what it scores, on two threads and after pruning", () => {
  const args = ["train", "--threads", "2", "--kilobytes", "400", "--out", scratch()];
  json([...args, "--million-moves", "1", "--formations"]);
  const { file, bytes } = json([...args, "--million-moves", "2", "--prune"]);
  assert.ok(bytes <= 400_000);
  const score = json(["play", "--games", "200", "--weights", file]).mean_score;
  assert.ok(score > 5000, `${score}`);
  const { best, moves } = json(["hint", "1000000000000001", "--depth", "1", "--weights", file]);
  assert.ok(Math.abs(Math.log2(moves[best].value / score)) < 1, `${moves[best].value}`);
});

test("train names its recipes, and keeps them whole", () => {
  assert.match(
    run(["train", "--recipe", "5x5"]).stderr,
    /the recipes are 4x4, late-4x4, coach-4x4/,
  );
  assert.equal(run(["train", "--recipe", "2x4", "--rate", "0.5"]).status, 2);
});

test("train --optimism raises the values of a small board, and says where it cannot", () => {
  const train = (size, optimism) => {
    const args = `--size ${size} --optimism ${optimism} --million-moves 0.02 --kilobytes 400`;
    return run(["train", ...args.split(" "), "--json", "--out", scratch()]);
  };
  const valueWith = (optimism) => {
    const { file } = JSON.parse(train("2x4", optimism).stdout);
    const { moves, best } = json(["hint", "2x4:87650011", "--depth", "1", "--weights", file]);
    return moves[best].value;
  };
  assert.ok(valueWith(20_000) > valueWith(0) + 1000);
  const { status, stderr } = train("4x4", 100);
  assert.equal(status, 0);
  assert.match(stderr, /--optimism has no effect on 4x4/);
  assert.match(train("2x4", 40_000).stderr, /they start at their limit/);
  assert.doesNotMatch(train("2x4", 30_000).stderr, /limit/);
});
