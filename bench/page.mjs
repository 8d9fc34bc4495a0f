// Measures the page in Chromium, on an idle machine. docs/benchmarks.md has the method.
// Usage: node bench/page.mjs [--original FOLDER] [--sample GAME_FILE] [load] [motion] [storage] [imports] [coach] [autoplay] [follow]

import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/browser.mjs";
import { site } from "../tests/support/paths.mjs";
import { staticHost } from "../tests/support/static-host.mjs";
import { autoplay } from "./page/autoplay.mjs";
import { coach } from "./page/coach.mjs";
import { follow } from "./page/follow.mjs";
import { imports } from "./page/imports.mjs";
import { load } from "./page/load.mjs";
import { motion } from "./page/motion.mjs";
import { storage } from "./page/storage.mjs";

const parts = { load, motion, storage, imports, coach, autoplay, follow };
const { values, positionals } = parseArgs({
  options: { original: { type: "string" }, sample: { type: "string" } },
  allowPositionals: true,
});

const ours = await staticHost(site);
const original = values.original && (await staticHost(values.original));
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
  const browser = await chromium.launch(launchOptions());
  console.log(`\n${name}, in Chromium ${browser.version()}`);
  await parts[name]({ browser, ours, original, sample: values.sample });
  await browser.close();
}
for (const host of [ours, original]) host?.close();
