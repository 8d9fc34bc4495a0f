import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "./paths.mjs";

const bridge = buildSync({
  entryPoints: [join(root, "web/src/bridge/module.ts")],
  format: "esm",
  write: false,
});
const { Module } = await import(
  `data:text/javascript,${encodeURIComponent(bridge.outputFiles[0].text)}`
);

/** One of the built modules, behind the page's own bridge. */
export const loadModule = (name) =>
  Module.load(readFileSync(join(root, `build/wasm/${name}.wasm`)));

export async function loadCoach(name, size) {
  const coach = await loadModule(name);
  const file = readdirSync(join(root, "nets")).find((each) => each.startsWith(size));
  coach.call("prepare", size, file ?? "", file ? readFileSync(join(root, "nets", file)) : "");
  return coach;
}

export const DIRECTIONS = ["left", "right", "up", "down"];

/** A game in game.wasm, away from any page, as the page would start it from a link. */
export function gameFrom(core, fragment, id = "model") {
  const { handle } = core.call("begin_link", 1.7e12, id, "", fragment);
  const state = () => core.call("state", handle);
  const pieces = () => core.call("pieces", handle, 0, state().runs);
  return {
    state,
    pieces,
    move: (direction) => core.call("move", handle, DIRECTIONS.indexOf(direction), 1.7e12),
    text: () => `${[pieces().header, ...pieces().runs].join("\n")}\n`,
  };
}

/** A seeded source of whole numbers below a bound. */
export function seededRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * 1e6) % bound;
  };
}

export function randomMoves(count, seed = 1) {
  const below = seededRandom(seed);
  return Array.from({ length: count }, () => DIRECTIONS[below(4)]);
}
