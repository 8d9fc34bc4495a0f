import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { cellsOf, launchOptions } from "../support/browser.mjs";
import { scratch, serve } from "../support/command.mjs";
import { root } from "../support/paths.mjs";
import { staticHost } from "../support/static-host.mjs";

const dist = join(root, "build/dist");
const packaged = (ending) =>
  join(
    dist,
    readdirSync(dist).find((name) => name.endsWith(ending)),
  );
const output = (program, ...args) => execFileSync(program, args, { encoding: "utf8", cwd: "/" });
const asRoot = (...args) => (process.getuid() === 0 ? output(...args) : output("sudo", ...args));

async function assertPlayable(url) {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ locale: "en" });
    await page.goto(`${url}#board=1100000000000000`);
    await page.waitForSelector("body.ready");
    await page.keyboard.press("ArrowLeft");
    assert.equal((await cellsOf(page))[0], 4);
    await page.keyboard.press("?");
    await page.waitForSelector(".arrow.hint");
  } finally {
    await browser.close();
  }
}

async function assertWorks(program) {
  assert.ok(JSON.parse(output(program, "hint", "0000001001310363", "--json")).best);
  const { child, url } = await serve(program);
  await assertPlayable(url).finally(() => child.kill());
}

test("the .deb installs a working command", async (context) => {
  asRoot("apt-get", "install", "-y", "-qq", packaged(".deb"));
  context.after(() => asRoot("dpkg", "--purge", "twenty48"));
  await assertWorks("/usr/bin/twenty48");
});

test("the .tar.gz holds a working command, with its own HTTP library", async () => {
  const folder = scratch();
  output("tar", "-xzf", packaged(".tar.gz"), "-C", folder, "--strip-components=1");
  assert.ok(
    output("ldd", join(folder, "bin/twenty48")).includes(
      `${folder}/bin/../lib/twenty48/libcpp-httplib`,
    ),
  );
  await assertWorks(join(folder, "bin/twenty48"));
});

test("the .zip is the site", async () => {
  const folder = scratch();
  execFileSync("cmake", ["-E", "tar", "xf", packaged(".zip")], { cwd: folder });
  const host = await staticHost(folder);
  await assertPlayable(host.url).finally(host.close);
});

test("a clone installs a command that outlives it", async () => {
  const [clone, prefix] = [scratch(), scratch()];
  output("git", "clone", "--quiet", pathToFileURL(root).href, clone);
  output(join(clone, "scripts/install"), prefix);
  rmSync(clone, { recursive: true });
  await assertWorks(join(prefix, "bin/twenty48"));
});

test("a 64-bit ARM gives the same signature", { skip: process.arch !== "x64" }, () => {
  const signatureOf = (...command) =>
    JSON.parse(output(...command, "bench", "--no-training", "--json")).signature;
  assert.equal(
    signatureOf("qemu-aarch64", join(root, "build/arm/apps/cli/twenty48")),
    signatureOf(join(root, "build/twenty48")),
  );
});

test("an x86-64 without AVX makes the same choices", {
  skip: process.arch !== "x64",
}, () => {
  const args = [join(root, "build/twenty48"), "hint", "0010012013457689", "--json"];
  assert.equal(output("qemu-x86_64", "-cpu", "qemu64", ...args), output(...args));
});
