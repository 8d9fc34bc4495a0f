import { randomMoves } from "../support/wasm.mjs";
import { expect, test } from "./game.mjs";

const isCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

/** The address and size of each language file that is kept for offline play. */
const keptTexts = (page) =>
  page.evaluate(async () => {
    const name = (await caches.keys()).find((each) => each.includes("chinese"));
    const files = name ? await (await caches.open(name)).keys() : [];
    const bytesOf = async (file) =>
      (await (await caches.match(file, { cacheName: name }))?.blob())?.size;
    return Promise.all(files.map(async (file) => ({ url: file.url, bytes: await bytesOf(file) })));
  });

test("the first screen takes at most 45 KB in 6 requests, under any sub-path", async ({
  game,
  host,
}) => {
  host.alter = (path, body) => (path === "sw.js" ? null : body);
  await game.open();
  await game.page.waitForLoadState("networkidle");
  expect(host.log.length).toBeLessThanOrEqual(6);
  expect(host.log.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(45_000);
});

test("after one visit everything works offline, and the coach with the weights that it has", async ({
  game,
  page,
  host,
  context,
}) => {
  await game.open("seed=offline&size=3x3");
  await game.press("Hint");
  await expect(page.locator(".arrow.hint")).toBeVisible();
  await isCached(page);
  expect(host.log.filter(({ path }) => path.endsWith(".t48n"))).toHaveLength(2);
  host.close();
  await context.setOffline(true);

  await game.reload();
  await game.press("Hint");
  await expect(page.locator(".arrow.hint")).toBeVisible();
  await game.menu("2×4");
  await game.press("Hint");
  await expect(page.locator("#strip")).toContainText("you are offline");
  await game.play(randomMoves(500));
  await game.press("Review");
  await expect(page.locator("#game")).toContainText("you are offline");
});

test("after one visit with no coach, hints and a true review work offline on 4x4", async ({
  game,
  page,
  host,
  context,
}) => {
  await game.open("seed=offline");
  await game.play(randomMoves(5));
  await isCached(page);
  host.close();
  await context.setOffline(true);
  await game.reload();
  await game.press("Hint");
  await expect(page.locator(".arrow.hint")).toBeVisible();
  await expect(page.locator("#strip")).not.toContainText("estimate");
  await game.play(randomMoves(1000));
  await expect(page.locator(".lesson strong")).toBeVisible();
  await game.press("Review");
  await expect(page.getByText("Accuracy")).toBeVisible();
  await expect(page.locator("#strip")).not.toContainText("estimate");
});

test("a login page in place of the coach gets plain words, and Retry works", async ({
  game,
  page,
  host,
}) => {
  host.alter = (path, body) => (/coach-.*\.wasm|sw\.js/.test(path) ? "<p>Log in</p>" : body);
  await game.open("seed=login");
  await game.press("Hint");
  await expect(game.notices).toContainText("the download failed");
  host.alter = (_, body) => body;
  await game.press("Retry");
  await expect(page.locator(".arrow.hint")).toBeVisible();
});

/** Cuts each matching file short the first time, and lets the browser cache it for long. */
function cutOnce(host, pattern) {
  const cut = new Set();
  host.isLongCached = true;
  host.alter = (path, body) =>
    pattern.test(path) && !cut.has(path) && cut.add(path) ? body.subarray(0, 200) : body;
}

const timesSent = (host, pattern) => host.log.filter(({ path }) => pattern.test(path)).length;

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("Retry passes over a cached copy of the coach that was cut short", async ({
    game,
    page,
    host,
  }) => {
    cutOnce(host, /assets\/(worker|coach)-/);
    await game.open("seed=cut");
    await game.press("Hint");
    await expect(game.notices).toContainText("the download failed");
    await expect.poll(() => timesSent(host, /worker-/)).toBe(2);
    await game.press("Retry");
    await expect(page.locator(".arrow.hint")).toBeVisible();
  });
});

test("a cached file that was cut short spoils neither offline play nor a language for good", async ({
  game,
  page,
  host,
}) => {
  cutOnce(host, /picture-.*wasm|de-first-/);
  await game.open();
  await game.play(randomMoves(5));
  await expect(game.notices).toContainText("could not be saved for offline play");
  await game.reload();
  await game.play(randomMoves(5));
  await isCached(page);

  await game.set("Language", "Deutsch");
  await expect(game.notices).toContainText("That language could not be downloaded.");
  const keptBytes = async () =>
    (await keptTexts(page)).find(({ url }) => url.includes("-first-"))?.bytes ?? 0;
  await expect.poll(keptBytes).toBeGreaterThan(200);
  await game.press("Retry");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("an update waits for the player", async ({ game, page, host }) => {
  await game.open();
  await game.play(randomMoves(20));
  const before = await game.state();
  await isCached(page);
  await page.evaluate(() => Object.assign(globalThis, { isFirstLoad: true }) && null);
  host.alter = (path, body) => (path === "sw.js" ? `${body}\n// A later version.` : body);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(game.notices).toContainText("A new version is ready.");
  expect(await page.evaluate(() => globalThis.isFirstLoad)).toBe(true);
  await Promise.all([page.waitForEvent("load"), game.press("Update")]);
  await game.expectState(before);
});

test("only the player's language is fetched, and it is kept offline and across an update", async ({
  game,
  page,
  host,
}) => {
  const languageOf = (path) => path.match(/assets\/([\w-]+?)-(first|late)-/)?.[1];
  const fetched = () => [...new Set(host.log.map(({ path }) => languageOf(path)).filter(Boolean))];
  const kept = async () => (await keptTexts(page)).map(({ url }) => url);
  await game.open();
  await game.play(randomMoves(5));
  await isCached(page);
  expect(fetched()).toEqual([]);
  await page.evaluate(() => localStorage.setItem("twenty48.settings", '{"language":"zh"}'));
  await game.reload();
  await expect.poll(kept).toHaveLength(2);

  host.alter = () => null;
  await game.reload();
  await game.menu("设置");
  await expect(page.getByLabel("语言")).toBeVisible();
  await page.keyboard.press("Escape");

  // A later release gives its language files new names.
  host.alter = (path, body) =>
    path === "sw.js" ? String(body).replace(/textsHash:"\w+/, "$&.js?later") : body;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([page.waitForEvent("load"), game.press("更新")]);
  await expect.poll(kept).toEqual(Array(2).fill(expect.stringContaining("?later")));
  expect(fetched()).toEqual(["zh"]);
});

test("a host that alters the page is told of, and other caches are left alone", async ({
  game,
  page,
  host,
}) => {
  const inject = (path, body) => (path === "index.html" ? `${body}<p>injected</p>` : body);
  host.alter = inject;
  await game.open();
  await game.play(randomMoves(5));
  await expect(game.notices).toContainText("could not be saved for offline play");

  const neighbour = `workbox-precache-v2-${game.url}another-copy/`;
  await page.evaluate(async (name) => void (await caches.open(name)), neighbour);
  host.alter = (_, body) => body;
  await game.reload();
  await game.play(randomMoves(5));
  await isCached(page);
  expect(await page.evaluate(() => caches.keys())).toContain(neighbour);

  // The page has gone from the cache, and has changed on the host.
  await page.evaluate((url) => caches.delete(`workbox-precache-v2-${url}`), game.url);
  host.alter = inject;
  await game.reload();
  expect(await page.content()).toContain("injected");
});

test("the site can be installed", async ({ game, page, context }) => {
  await game.open();
  const { installabilityErrors } = await (await context.newCDPSession(page)).send(
    "Page.getInstallabilityErrors",
  );
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("late code that fails to load can be retried", async ({ game, host }) => {
  host.alter = (path, body) => (path.startsWith("assets/") ? null : body);
  await game.open();
  await game.press("Menu");
  await expect(game.notices).toContainText("could not be loaded");
  host.alter = (_, body) => body;
  await game.press("Retry");
  await expect(game.button("My games")).toBeVisible();
});

test("while late code stalls, play goes on, and a retry is offered", async ({
  game,
  page,
  host,
}) => {
  host.alter = (path, body) => (/late-.*js/.test(path) ? new Promise(() => {}) : body);
  await game.open("board=1100");
  await game.press("Menu");
  await page.keyboard.press("ArrowLeft");
  expect(await game.score()).toBe(4);
  await expect(game.notices).toContainText("could not be loaded");
  host.alter = (_, body) => body;
  await game.press("Retry");
  await expect(game.button("My games")).toBeVisible();
});

test("a browser without SIMD gets the plain coach", async ({ game, page, host }) => {
  // To such a browser, the SIMD module is one that does not compile.
  host.alter = (path, body) => (/coach-\w+\.wasm/.test(path) ? body.subarray(0, 100) : body);
  await game.open("seed=plain&size=2x4");
  await game.press("Hint");
  await expect(page.locator(".arrow.hint")).toBeVisible();
});

test("a browser without WebAssembly gets a plain message", async ({ game, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, "WebAssembly"));
  await page.goto(game.url);
  await expect(page.locator("#unsupported")).toContainText("needs WebAssembly");
});

test("the content policy stops a script that is not ours", async ({ page, server }) => {
  await page.goto(server);
  const ran = await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement("script"), { text: "globalThis.ran = true" }),
    );
    return globalThis.ran;
  });
  expect(ran).toBeUndefined();
});
