import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { command } from "./paths.mjs";

export function run(args, options = {}) {
  return spawnSync(command, args, { encoding: "utf8", maxBuffer: 1e8, ...options });
}

/** Runs a command that should succeed, with --json. */
export function json(args, options) {
  const { status, stdout, stderr } = run([...args, "--json"], options);
  if (status !== 0) throw new Error(`twenty48 ${args.join(" ")} gave ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

export async function serve(program = command) {
  const child = spawn(program, ["serve", "--port", "0", "--no-open"]);
  const [line] = await once(child.stdout, "data");
  return { child, url: String(line).match(/http\S+/)[0] };
}

/** A folder that goes when the process ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "twenty48-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
