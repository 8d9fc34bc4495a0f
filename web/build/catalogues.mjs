// Turns each language's folder of JSON files into a module. An entry with a plural is an ICU
// message, and is compiled to a function here, so that the page needs no parser.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/compile-module.js";

/** @type {(folder: string) => Record<string, string>} */
export function readCatalogue(folder) {
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  return Object.assign({}, ...files.map((text) => JSON.parse(text)));
}

/** @type {(wording: string) => boolean} */
const needsCompiling = (wording) => /\{\d, *(plural|select|number)/.test(wording);

/** @type {(locale: string, entries: [english: string, wording: string][]) => string} */
export function catalogueModule(locale, entries) {
  const plain = Object.fromEntries(entries.filter(([, wording]) => !needsCompiling(wording)));
  const icu = Object.fromEntries(entries.filter(([, wording]) => needsCompiling(wording)));
  const compiled = compileModule(new MessageFormat(locale), icu);
  return `${compiled.replace("export default", "const compiled =")};
    export default { ...${JSON.stringify(plain)}, ...compiled };`;
}
