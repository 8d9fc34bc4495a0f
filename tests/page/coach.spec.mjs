import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { json, scratch } from "../support/command.mjs";
import { fixture } from "../support/paths.mjs";
import { randomMoves } from "../support/wasm.mjs";
import { expect, modelOf, test } from "./game.mjs";

const MOVES = randomMoves(1000);
const SMALL = "seed=graph&size=3x3";
const CORNERED = "board=000110876";
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
/** Up passes up a 256 that takes several moves to make. */
const CHAIN = "a242156754303101";
const PAST_GOAL = "0010012013457c89";
/** Every network but the small one, which is cached with the site. */
const isWeights = (path) => /nets\/\d/.test(path);

async function lose(game, link = SMALL) {
  await game.open(link);
  await game.play(MOVES);
}

function startWith(page, settings) {
  const store = (text) => {
    localStorage["twenty48.settings"] ??= text;
  };
  return page.addInitScript(store, JSON.stringify(settings));
}

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    globalThis.axe.run({ resultTypes: ["violations"] }),
  );
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

test("a hint points, explains, speaks, and marks the game assisted", async ({ game, page }) => {
  const board = "2x3:540231";
  const { advice, reason } = json(["hint", board, "--coach"]);
  await game.open(`board=${board}`);
  await page.keyboard.press("?");
  await expect(game.spoken).toContainText(`${capitalised(advice)}. ${reason.text}`);
  await expect(page.locator(`.arrow.hint.${advice}`)).toBeVisible();
  await expect(page.locator(".mark.outlined")).toHaveCount(reason.cells.length);
  await expect(page.locator("#traits")).toContainText("Assisted");
  await page.getByText("Details").click();
  await expect(page.locator(".grades")).toContainText(`${capitalised(advice)}: The best move`);
  await game.play([advice]);
  await expect(page.locator(".arrow, .grades, .outlined")).toHaveCount(0);
});

test("an answer about a board that has gone is dropped", async ({ game, page, host }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  host.alter = (path, body) => (isWeights(path) ? held.then(() => body) : body);
  await game.open("seed=stale&size=3x3");
  await game.press("Hint");
  await expect(page.getByLabel("Downloading 1.7 MB")).toBeVisible();
  await game.play(["left", "up", "right"]);
  release();
  await page.waitForFunction(
    async () => (await (await caches.open("twenty48-weights")).keys()).length > 0,
  );
  await expect(page.locator("#traits")).not.toContainText("Assisted");
  await game.press("Hint");
  await expect(page.locator(".arrow.hint")).toHaveCount(1);
});

test("a failed or damaged download can be retried, and leaves the game alone", async ({
  game,
  page,
  host,
}) => {
  const strip = page.locator("#strip");
  await game.open("seed=retry&size=2x4");
  const before = await game.state();
  host.alter = (path, body) => (isWeights(path) ? "<p>Log in</p>" : body);
  await game.press("Hint");
  await expect(strip).toContainText("Only an estimate: the download failed");
  host.alter = (path, body) => (isWeights(path) ? Buffer.from(body).fill(7, 500, 510) : body);
  await game.press("Retry");
  await expect(strip).toContainText("damaged");
  host.alter = (_, body) => body;
  await game.press("Retry");
  await expect(page.locator(".arrow.hint")).toBeVisible();
  await expect(strip).not.toContainText("estimate");
  expect(await game.state()).toEqual(before);
});

test("a worker that dies is replaced", async ({ game, page }) => {
  await game.open("seed=large&size=7x7");
  await game.press("Hint");
  await expect(page.locator("#strip")).toContainText("Only an estimate");
  const worker = page.workers().find((each) => !each.url().includes("painter"));
  await worker.evaluate(() => setTimeout(() => globalThis.missing()));
  await worker.waitForEvent("close");
  await game.play(["left", "up"]);
  await game.press("Hint");
  await expect(page.locator(".arrow.hint")).toBeVisible();
});

test("autoplay plays at a chosen speed until any input, even without the late network", async ({
  game,
  page,
  host,
}) => {
  host.alter = (path, body) => (path.includes("late-4x4") ? null : body);
  await game.open("seed=auto");
  await game.press("Hint");
  await page.getByText("Details").click();
  await expect(game.button("Autoplay")).toHaveAccessibleDescription(/download of [\d.]+ MB/);
  const coaches = () => page.workers().filter((each) => !/painter/.test(each.url()));
  const [hinting] = coaches();
  await game.press("Autoplay");
  await page.getByLabel("Speed").fill("5");
  expect(coaches().map((each) => each === hinting)).toEqual([false]);
  await expect.poll(() => game.score()).toBeGreaterThan(500);
  await page.keyboard.press("x");
  const stopped = await game.state();
  await page.waitForTimeout(300);
  expect(await game.state()).toEqual(stopped);
  await expect.poll(coaches, "its memory is given back").toHaveLength(0);
  await game.press("New game");
  expect(await game.best()).toBe(stopped.score);
});

test("Warn me holds a bad move until it is repeated, even with no weights to be had", async ({
  game,
  page,
  host,
}) => {
  host.alter = (path, body) => (isWeights(path) ? null : body);
  await startWith(page, { coach: "warn" });
  await game.open(CORNERED);
  await expect(page.locator("#strip")).toContainText("Only an estimate");
  const before = await game.cells();
  await game.play(["up", "up", "up"]);
  await expect(page.locator(".warning")).toContainText(/An estimate.*Up .*256/);
  await expectAccessible(page);
  await page.waitForTimeout(350);
  expect(await game.cells()).toEqual(before);
  await page.keyboard.press("ArrowUp");
  expect(await game.cells()).not.toEqual(before);
  await expect(page.locator("#traits")).toContainText("Assisted");
});

test("Show why plays the line of a warning on the board, and leaves the game as it was", async ({
  game,
  page,
}) => {
  const { text, line } = json(["hint", CHAIN, "--coach"]).moves.up.warning;
  await page.setViewportSize({ width: 375, height: 553 });
  await startWith(page, { coach: "warn" });
  await game.open(`board=${CHAIN}`);
  await game.press("Hint");
  await expect(page.locator(".arrow.hint")).toBeVisible();
  const before = await game.state();
  await game.play(["up"]);
  await expect(page.locator(".warning")).toContainText(text);
  for (const name of ["Show why", "Up anyway"])
    await expect(game.button(name)).toBeInViewport({ ratio: 1 });
  await game.press("Show why");
  await expect(page.locator("[aria-current=step]")).toHaveText(capitalised(line[0].direction));
  expect(await game.cells()).not.toEqual(before.cells);
  await expect(game.button("Show why")).toBeVisible();
  await game.expectState(before);
  await game.press("Show why");
  await game.press("Next step");
  await game.reload();
  await game.expectState(before);
});

test("one quiet line names a lasting problem until it is mended", async ({ game, page }) => {
  await startWith(page, { coach: "warn" });
  await game.open("board=0000000000010920");
  await expect(page.locator(".problem")).toContainText("Your 512 is out of its corner");
  await game.play(["left"]);
  await expect(page.locator(".problem")).toHaveCount(0);
});

test("the large network is fetched only after its size has been said", async ({
  game,
  page,
  host,
}) => {
  await game.open(`board=${PAST_GOAL}`);
  await game.press("Hint");
  await expect(page.locator("#strip")).toContainText(/Only an estimate.*Download [\d.]+ MB/);
  expect(host.log.filter(({ path }) => isWeights(path))).toEqual([]);
  await page.getByRole("button", { name: /^Download/ }).click();
  const { reason } = json(["hint", PAST_GOAL, "--coach"]);
  await expect(page.locator(".advice")).toContainText(reason.text);
  await expect(page.locator("#strip")).not.toContainText("large network");
});

test("a review of a game that can go on asks before it marks it assisted", async ({
  game,
  page,
}) => {
  await game.open("seed=unfinished");
  await game.play(randomMoves(20));
  await game.saved();
  const [[id]] = (await game.storage()).games.filter(([, { header }]) =>
    header.includes("unfinished"),
  );
  await game.open(`/review/${id}`);
  await expect(page.locator("#strip")).toContainText("will mark it as assisted");
  await game.open("/");
  await expect(page.locator("#traits")).not.toContainText("Assisted");
  await game.open(`/review/${id}`);
  await game.press("Review anyway");
  await expect(page.getByText("Accuracy")).toBeVisible();
  await game.open("/");
  await expect(page.locator("#traits")).toContainText("Assisted");
});

test("a lost game gets a lesson with no download", async ({ game, page }) => {
  const downloads = [];
  page.context().on("request", (request) => isWeights(request.url()) && downloads.push(request));
  await lose(game);
  await expect(page.locator(".lesson")).toContainText(/move \d|% of the time/);
  expect(downloads).toEqual([]);
  await expect(page.locator("#traits")).not.toContainText("Assisted");
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test("a review opens on its lesson, and a try is judged, survives a reload and keeps no game", async ({
    game,
    page,
  }) => {
    const original = modelOf(SMALL, MOVES);
    const { accuracy, moments, lesson } = json(["review", "-"], { input: original.text() });
    const { move, played, advice, text } = moments.at(-1);
    const verdict = page.locator(".verdict");
    await startWith(page, { help: "hidden" });
    await lose(game);
    await game.press("Review");
    await expect(page.locator(".summary .lesson")).toHaveText(lesson.text);
    await expect(page.getByText(`Accuracy ${accuracy.toFixed(1)}%`)).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    while (!page.url().endsWith(`/${move - 1}`)) await game.button("Next").tap();
    await expect(page.locator(".remark")).toContainText(text);
    await game.button("Try again from here").tap();
    await expect(verdict).toContainText("Can you find a better move?");
    await expect(page.locator(".arrow.better, .outlined")).toHaveCount(0);
    await game.play([played]);
    await expect(verdict).toContainText("the move that you played before.");
    await expect(verdict).not.toContainText(capitalised(advice));
    await game.button("Show me").tap();
    await expect(page.locator(`.arrow.played.${played}, .arrow.better.${advice}`)).toHaveCount(2);
    await expect(verdict).toContainText(text);
    await expect(verdict).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await game.play([advice]);
    const cells = await game.cells();
    await game.reload();
    await expect(verdict).toContainText("Better!");
    expect(await game.cells()).toEqual(cells);

    await page.goBack();
    await expect(page.getByText("Accuracy")).toBeVisible();
    await page.goBack();
    await game.expectState(original.state());
    expect(
      (await game.storage()).games.filter(([, { header }]) => header.includes("retry")),
    ).toEqual([]);
  });

  test("the controls stay still from move to move, and a try can be played on", async ({
    game,
    page,
  }) => {
    await lose(game);
    await game.press("Review");
    await expect(page.getByText("Accuracy")).toBeVisible();
    const place = () => game.button("Next").boundingBox();
    await page.keyboard.press("Home");
    const first = await place();
    for (const key of ["ArrowRight", "End", "Home", "n"]) {
      await page.keyboard.press(key);
      const { y, height } = await place();
      expect(Math.abs(y - first.y)).toBeLessThan(height / 2);
    }
    await expect(page.locator(".remark")).toBeInViewport({ ratio: 1 });
    await expect(game.button("Next")).toBeInViewport({ ratio: 1 });
    await expect(game.button("Try again from here")).toBeInViewport({ ratio: 1 });
    const position = await game.state();
    await game.press("Try again from here");
    await game.press("Play on from here");
    await expect(page.locator("#traits")).toContainText("Second try");
    await game.expectState(position);
  });
});

test("a review is kept, and without weights one is an estimate", async ({ game, page, host }) => {
  host.alter = (path, body) => (isWeights(path) ? null : body);
  await lose(game);
  await game.press("Review");
  await expect(page.locator("#strip")).toContainText(
    /Accuracy.*Only an estimate: the download failed/,
  );
  host.alter = (_, body) => body;
  await game.press("Retry");
  await expect.poll(async () => (await game.storage()).reviews.length).toBe(1);
  await page.evaluate(() => caches.delete("twenty48-weights"));
  host.alter = (path, body) => (isWeights(path) ? null : body);
  await game.reload();
  await expect(page.getByText("Accuracy")).toBeVisible();
});

test("a review by an earlier coach is made again", async ({ game, page }) => {
  const stores = JSON.parse(readFileSync(fixture("format-2/storage.json"), "utf8"));
  const old = { subject: "[]", digest: { lesson: null }, review: { accuracy: 1.5, slips: [] } };
  await game.openWith({ ...stores, reviews: [["140xlyxm2apl0", old]] }, 2);
  await game.open("/review/140xlyxm2apl0");
  await page.getByRole("button", { name: "Review anyway" }).or(page.getByText("Accuracy")).click();
  await expect(page.getByText(/^Accuracy \d\d/)).toBeVisible();
});

test("a replay is analysed only when asked, with progress and Cancel", async ({ game, page }) => {
  const folder = scratch();
  json(["play", "--games", "1", "--depth", "2", "--max-moves", "12000", "--save", folder]);
  await game.open();
  await game.importFile(readFileSync(join(folder, readdirSync(folder)[0])));
  await expect(page.locator("#title")).toHaveText("Replay");
  await game.press("Review");
  await page.getByRole("button", { name: /^Download [\d.]+ MB/ }).click();
  await expect(page.getByLabel("Reviewing…")).toBeVisible();
  await game.press("Cancel");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(game.button("Review")).toBeVisible();
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("the review has no English in it", async ({ game, page }) => {
    const english = /[a-z]{2}/i;
    await lose(game);
    await game.press("复盘");
    await expect(page.locator(".chart")).toBeVisible();
    expect(await page.innerText("#strip")).not.toMatch(english);
    await game.press("从这里再试一次");
    await game.press("看答案");
    await game.press("演示原因");
    await expect(page.locator("[aria-current=step]")).toBeVisible();
    expect(await page.innerText("#game")).not.toMatch(english);
  });
});
