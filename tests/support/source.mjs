import { webcrypto } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "../../web/build/bundle.mjs";
import { languages } from "../../web/build/catalogues.mjs";
import { NETS } from "../../web/build/networks.mjs";
import { root } from "./paths.mjs";

// All that the texts need of a page is its language.
globalThis.document ??= { documentElement: { lang: "en" } };
// Node 18 has no global `crypto`.
globalThis.crypto ??= webcrypto;

/** Imports all that some files under web/src export, for a test that needs no browser. */
export async function importSource(...paths) {
  const contents = [
    ...paths.map((path) => `export * from "./src/${path}";`),
    'import english from "english"; import { addTexts } from "./src/i18n/translate";',
    'addTexts("en", english);',
  ].join("\n");
  const { js } = await bundle(
    { contents },
    "esm",
    { ASSETS: { coach: "coach", nets: NETS, languages } },
    false,
  );
  const folder = join(root, "build/sources");
  const file = join(folder, `${process.pid}-${paths.join("-").replaceAll("/", "_")}.mjs`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, js);
  process.on("exit", () => rmSync(file));
  return import(pathToFileURL(file));
}
