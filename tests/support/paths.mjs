import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const command = join(root, "build/twenty48");
export const site = join(root, "build/site");
export const fixture = (name) => join(root, "tests/fixtures", name);

/** Real games that are no part of the project. Tests that need them skip without them. */
export const sharedImports = join(root, "../shared/cases/imports");
export const hasSharedImports = existsSync(sharedImports);
