import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/paths.mjs";

export function filesUnder(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(join(folder, entry.name)) : [join(folder, entry.name)],
  );
}

export const contentOf = (path) => readFileSync(join(root, path), "utf8");

/** Every English text that the page can show: what is passed to t(), say() and fail(). */
export function englishTexts(folders = ["web/src", "src", "apps/wasm"]) {
  const call = /\b(?:t|say|fail)\(\s*((?:(?:"(?:[^"\\]|\\.)*"|'[^']*')\s*)+)/g;
  const literal = /"(?:[^"\\]|\\.)*"|'[^']*'/g;
  const unquote = (text) => (text[0] === "'" ? text.slice(1, -1) : JSON.parse(text));
  const sources = folders
    .flatMap(filesUnder)
    .filter((path) => /\.(tsx?|[ch]pp)$/.test(path) && !path.includes("solver"));
  const texts = sources.flatMap((path) =>
    [...contentOf(path).matchAll(call)].map(([, parts]) =>
      parts.match(literal).map(unquote).join(""),
    ),
  );
  return new Set(texts);
}
