import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import test from "node:test";
import { scratch } from "../support/command.mjs";
import { root } from "../support/paths.mjs";

test("tools that are too old are all named, before anything is built", () => {
  const folder = scratch();
  for (const [name, version] of Object.entries({ cmake: "cmake version 3.22.1", node: "v12.22.9" }))
    writeFileSync(join(folder, name), `#!/bin/sh\necho ${version}\n`, { mode: 0o755 });
  const { status, stderr } = spawnSync(join(root, "scripts/build"), {
    env: { ...process.env, PATH: folder + delimiter + process.env.PATH },
    encoding: "utf8",
  });
  assert.equal(status, 1);
  assert.match(stderr, /cmake 3\.25 or later \(this system has 3\.22\)\n +node 18\.0 .* 12\.22\)/);
  assert.doesNotMatch(stderr, /Step 2/);
});
