// Builds the site. Usage: node web/build.mjs WASM_BUILD_FOLDER SITE_FOLDER

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const web = dirname(fileURLToPath(import.meta.url));
const [wasmBuild, siteFolder] = process.argv.slice(2);
const chinese = Object.assign(
  {},
  ...readdirSync(join(web, "src/i18n/zh")).map((name) =>
    JSON.parse(readFileSync(join(web, "src/i18n/zh", name), "utf8")),
  ),
);

/** @type {Map<string, Buffer>} */
const site = new Map();

/** @type {(content: Buffer | string, encoding: "hex" | "base64") => string} */
const sha256 = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/**
 * Adds a file under a name that changes with its content, so that no update mixes old and new.
 * @type {(name: string, content: Buffer | string) => string}
 */
function addAsset(name, content) {
  const path = `assets/${name.replace(".", `-${sha256(content, "hex").slice(0, 12)}.`)}`;
  site.set(path, Buffer.from(content));
  return path;
}

/** @type {(entry: string, format: "iife" | "esm", values: object) => { js: string, css?: string }} */
function bundle(entry, format, values) {
  const { outputFiles } = buildSync({
    entryPoints: [join(web, "src", entry)],
    bundle: true,
    minify: true,
    write: false,
    outdir: "out",
    format,
    charset: "utf8",
    target: ["es2021", "chrome95", "firefox98", "safari15.4"],
    tsconfig: join(web, "tsconfig.json"),
    define: Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [path.split(".").pop(), text]));
}

/** @type {() => Record<string, { path: string, bytes: number }>} */
function addNetworks() {
  const folder = join(web, "../nets");
  const entries = readdirSync(folder)
    .filter((name) => name.endsWith(".t48n"))
    .map((name) => {
      const content = readFileSync(join(folder, name));
      site.set(`nets/${name}`, content);
      return [name.split("-")[0], { path: `nets/${name}`, bytes: content.length }];
    });
  return Object.fromEntries(entries);
}

/**
 * One printable character a byte, which is its code's lowest eight bits. Unlike base64, this keeps
 * the repeats that compression looks for.
 * @type {(bytes: Buffer) => string}
 */
function asText(bytes) {
  const isPlain = (byte) =>
    byte >= 0x20 && byte < 0x7f && !`"'\`\\<`.includes(String.fromCharCode(byte));
  return Array.from(bytes, (byte) => String.fromCharCode(isPlain(byte) ? byte : byte + 0x100)).join(
    "",
  );
}

/**
 * The first screen is one file, so that a slow link pays for one round trip.
 * @type {(assets: object) => string}
 */
function firstScreen(assets) {
  const game = readFileSync(join(wasmBuild, "game.wasm"));
  const words =
    bundle("main.ts", "iife", { ASSETS: assets, CHINESE: {}, GAME_WASM: "" }).js +
    game.toString("latin1");
  const isUsed = (english) => words.includes(`"${english}"`) || words.includes(`${english}\0`);
  const CHINESE = Object.fromEntries(
    Object.entries(chinese).filter(([english]) => isUsed(english)),
  );
  const { js, css } = bundle("main.ts", "iife", {
    ASSETS: assets,
    CHINESE,
    GAME_WASM: asText(game),
  });
  const early = bundle("early.ts", "iife", {}).js;
  /** @type {(text: string) => string} */
  const hashOf = (text) => `'sha256-${sha256(text, "base64")}'`;
  const policy = [
    "default-src 'none'",
    `script-src 'self' ${hashOf(early)} ${hashOf(js)} 'wasm-unsafe-eval'`,
    `style-src 'self' ${hashOf(css)}`,
    ...["connect-src", "img-src", "manifest-src", "worker-src"].map((kind) => `${kind} 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const parts = {
    policy: `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
    early: `<script>${early}</script>`,
    style: `<style>${css}</style>`,
    script: `<script>${js}</script>`,
  };
  const page = readFileSync(join(web, "index.html"), "utf8").replace(/\s*\n\s*/g, "\n");
  return page.replace(/<!-- (\w+) -->/g, (_, name) => parts[name]);
}

/** @type {(folder: string, path: string, content: Buffer | string) => void} */
function write(folder, path, content) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

const assets = {
  nets: addNetworks(),
  coach: addAsset("coach.wasm", readFileSync(join(wasmBuild, "coach.wasm"))),
  plainCoach: addAsset("coach-plain.wasm", readFileSync(join(wasmBuild, "coach-plain.wasm"))),
};
assets.worker = addAsset("worker.js", bundle("coach/worker.ts", "iife", { ASSETS: assets }).js);
const late = bundle("late.tsx", "esm", { ASSETS: assets, CHINESE: chinese });
const lateAssets = {
  late: addAsset("late.js", late.js),
  lateStyle: addAsset("late.css", late.css),
};
site.set("index.html", Buffer.from(firstScreen(lateAssets)));
for (const name of readdirSync(join(web, "static")))
  site.set(name, readFileSync(join(web, "static", name)));

const PRECACHE = [...site]
  .filter(([path]) => !path.startsWith("nets/"))
  .map(([url, content]) => ({
    url,
    revision: url.startsWith("assets/") ? null : sha256(content, "hex"),
    integrity: `sha256-${sha256(content, "base64")}`,
  }));
site.set(
  "sw.js",
  Buffer.from(bundle("sw.ts", "iife", { PRECACHE, "process.env.NODE_ENV": "production" }).js),
);

const compressed = join(wasmBuild, "compressed");
for (const folder of [siteFolder, compressed]) rmSync(folder, { recursive: true, force: true });
for (const [path, content] of site) {
  write(siteFolder, path, content);
  if (/\.(t48n|png)$/.test(path)) continue;
  write(compressed, `${path}.gz`, gzipSync(content, { level: 9 }));
  write(compressed, `${path}.br`, brotliCompressSync(content));
}
write(wasmBuild, "site.txt", `${[...site.keys()].join("\n")}\n`);
