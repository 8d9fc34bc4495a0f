// Measures the engine's speed, on an idle machine. docs/benchmarks.md has the method.
// Usage: node bench/engine.mjs [PATH_OF_A_BUILT_TDL2048]

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { json, scratch } from "../tests/support/command.mjs";
import { command } from "../tests/support/paths.mjs";
import { loadCoach } from "../tests/support/wasm.mjs";
import { interleaved, report } from "./measure.mjs";

const execute = promisify(execFile);
const [peer] = process.argv.slice(2);
const speed = (moves) => `${Math.round(moves).toLocaleString("en")} moves/s`;
const against = (mine, theirs) =>
  `${speed(mine)} against ${speed(theirs)}; ratio ${(mine / theirs).toFixed(2)}`;

async function play(weights, threads, games) {
  const args = [
    "play",
    "--json",
    "--threads",
    threads,
    "--games",
    games,
    ...(weights ? ["--weights", weights] : []),
  ];
  return JSON.parse((await execute(command, args.map(String))).stdout).moves_per_second;
}

/** The peer trains by temporal coherence, as we do, and then plays with what it has learnt. */
async function peerSpeeds(tuples, games) {
  const { stdout } = await execute(peer, [
    "-n",
    ...tuples,
    "-a",
    "1.0",
    "-t",
    `1x${games}`,
    "-e",
    "1x2000",
  ]);
  return [...stdout.matchAll(/([\d.]+)ops/g)].map(([, moves]) => Number(moves));
}

if (peer) {
  const { stderr, stdout } = await execute(command, [
    "train",
    "--json",
    "--threads",
    "1",
    "--million-moves",
    "10",
    "--out",
    scratch(),
  ]);
  const training = Number(stderr.match(/([\d,]+) a second/)[1].replaceAll(",", ""));
  const [young, shipped] = [
    await play(JSON.parse(stdout).file, 1, 2000),
    await play(null, 1, 1000),
  ];
  const [sixTraining, sixPlay] = await peerSpeeds(["4x6patt"], 7000);
  const [sameTraining] = await peerSpeeds(
    ["012345", "456789", "012456", "45689a", "0123", "4567", "0145", "569a"],
    4000,
  );
  report("Training, the peer on the same eight tuples", against(training, sameTraining));
  report("Training, the peer on the four 6-tuples alone", against(training, sixTraining));
  report("Depth 1, both after about 10 million moves of training", against(young, sixPlay));
  report("Depth 1, our shipped weights", against(shipped, sixPlay));
}

const apart = async () =>
  (await Promise.all([play(null, 1, 1000), play(null, 1, 1000)])).reduce(
    (one, other) => one + other,
  );
const [one, two, processes] = await interleaved(3, [
  () => play(null, 1, 1000),
  () => play(null, 2, 2000),
  apart,
]);
report("Two threads against one", against(two, one));
report("Two processes against one", against(processes, one));

const coach = await loadCoach("coach", "4x4");
const inWasm = () => {
  const start = performance.now();
  return coach.call("bench", 3).moves / ((performance.now() - start) / 1000);
};
const [wasm, native] = await interleaved(5, [
  inWasm,
  () => json(["bench", "--no-training"]).moves_per_second.depth_3,
]);
report("WebAssembly against native, depth 3", against(wasm, native));
