import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { json, scratch } from "../support/command.mjs";
import { randomMoves } from "../support/wasm.mjs";
import { expect, modelOf, test } from "./game.mjs";

const BEGINNER = ["seed=beginner", randomMoves(3000)];
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

async function loseAndReview(game, link = BEGINNER[0]) {
  await game.open(link);
  await game.play(BEGINNER[1]);
  await game.press("Review");
}

test("a hint points, compares, speaks, and marks the game assisted", async ({ game, page }) => {
  const board = "2x3:540231";
  const { best } = json(["hint", board]);
  await game.open(`board=${board}`);
  await page.keyboard.press("?");
  await expect(game.spoken).toHaveText(new RegExp(`^${capitalised(best)} is best\\.`));
  await expect(page.locator(`.arrow.hint.${best}`)).toBeVisible();
  await expect(page.locator(".way")).toHaveCount(4);
  await expect(page.locator("#traits")).toContainText("Assisted");
  await game.play([best]);
  await expect(page.locator(".arrow, .way")).toHaveCount(0);
});

test("a hint on a large board says that it is an estimate", async ({ game, page }) => {
  await game.open("seed=large&size=7x7");
  await game.press("Hint");
  await expect(page.locator("#coach")).toContainText("Only an estimate");
});

test("an answer about a board that has gone is dropped", async ({ game, page, host }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  host.alter = (path, body) => (path.endsWith(".t48n") ? held.then(() => body) : body);
  await game.open("seed=stale&size=3x3");
  await game.press("Hint");
  await expect(page.getByRole("progressbar")).toBeVisible();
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
  await game.open("seed=retry&size=2x4");
  const before = await game.state();
  host.alter = (path, body) => (path.endsWith(".t48n") ? null : body);
  await game.press("Hint");
  await expect(game.notices).toContainText("the download failed");
  host.alter = (path, body) =>
    path.endsWith(".t48n") ? Buffer.from(body).fill(7, 500, 510) : body;
  await game.press("Retry");
  await expect(game.notices).toContainText("damaged");
  await expect(page.locator("#traits")).not.toContainText("Assisted");
  host.alter = (_, body) => body;
  await game.press("Retry");
  await expect(page.locator(".arrow.hint")).toBeVisible();
  expect(await game.state()).toEqual(before);
});

test("autoplay plays at a chosen speed until any input", async ({ game, page }) => {
  await game.open("seed=auto");
  await game.menu("Autoplay");
  await page.getByLabel("Speed").fill("5");
  await expect.poll(() => game.score()).toBeGreaterThan(3000);
  await page.keyboard.press("x");
  const stopped = await game.state();
  await page.waitForTimeout(300);
  expect(await game.state()).toEqual(stopped);
  await game.press("New game");
  expect(await game.best()).toBe(0);
});

test("a position is set up by tapping or pasting", async ({ game, page }) => {
  await game.open();
  await game.menu("Set up a position");
  await page.getByLabel("Or paste a board").fill("2 6 / . .");
  await expect(game.dialog).toContainText("6 is not a tile");
  await page.getByLabel("Or paste a board").fill("[[2,4,0],[0,0,8]]");
  await game.press("64");
  await game.press("Row 2, column 1: empty");
  await game.press("Hint", game.dialog);
  await game.expectState({ cells: [2, 4, 0, 64, 0, 8], score: 0 });
  await expect(page.locator(".arrow.hint")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a review opens on the first key moment, and a second try is judged", async ({
    game,
    page,
  }) => {
    const original = modelOf(...BEGINNER);
    const { accuracy, moments } = json(["review", "-"], { input: original.text() });
    const [{ move, played, best, reasons }] = moments;
    await loseAndReview(game);
    await expect(game.dialog).toContainText(`Accuracy ${accuracy.toFixed(1)}%`);
    await expect(page.locator(".verdict")).toContainText(`Move ${move} `);
    const plain = (text) => text.toLowerCase().replaceAll(",", "");
    expect(plain(await page.textContent(".verdict"))).toContain(plain(reasons[0]));
    await expect(page.locator(`.arrow.played.${played}, .arrow.better.${best}`)).toHaveCount(2);
    const position = await game.cells(".viewer");

    await game.button("Try again from here").tap();
    await expect.poll(() => game.cells()).toEqual(position);
    await game.play([best]);
    await expect(page.locator("#coach")).toContainText("Better");
    await page.keyboard.press("z");
    await game.play([played]);
    await expect(page.locator("#coach")).toContainText("the move that you played before");
    await game.button("To the review").tap();
    await game.button("To the end").tap();
    expect(await game.cells(".viewer")).toEqual(original.state().cells);
  });
});

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [412, 780],
  [844, 390],
]) {
  test(`at ${width}x${height}, nothing covers a control of the review that has the focus`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await loseAndReview(game, "seed=graph&size=3x3");
    await expect(page.locator(".verdict")).toContainText("Better:");
    const covered = await page.$$eval(".viewer :is(button, input, select)", (controls) =>
      controls
        .filter((control) => {
          control.focus();
          const { x, y, width, height } = control.getBoundingClientRect();
          return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        })
        .map((control) => control.ariaLabel ?? control.textContent),
    );
    expect(covered).toEqual([]);
  });
}

test("mistakes are reached from the graph and by key, and the review is kept", async ({
  game,
  page,
  host,
}) => {
  await loseAndReview(game, "seed=graph&size=3x3");
  const verdict = page.locator(".verdict");
  await expect(verdict).toContainText("Better:");
  const first = await verdict.locator("h3").textContent();
  await game.button("Next mistake").press("Enter");
  await expect(verdict.locator("h3")).not.toHaveText(first);
  await expect(verdict).toContainText("Better:");
  const second = await verdict.locator("h3").textContent();
  await page.keyboard.press("p");
  await expect(verdict.locator("h3")).toHaveText(first);
  await page.keyboard.press("n");
  await expect(verdict.locator("h3")).toHaveText(second);
  const plot = page.locator(".u-over");
  await page.keyboard.press("Home");
  await plot.click({ position: { x: (await plot.boundingBox()).width * 0.9, y: 10 } });
  await expect(verdict.locator("h3")).not.toContainText("Move 1 ");

  await expect.poll(async () => (await game.storage()).reviews.length).toBe(1);
  await page.evaluate(() => caches.delete("twenty48-weights"));
  host.alter = (path, body) => (path.endsWith(".t48n") ? null : body);
  await game.reload();
  await game.press("Review");
  await expect(game.dialog).toContainText("Accuracy");
});

test("a long review shows results as they come, and can be cancelled", async ({ game, page }) => {
  const folder = scratch();
  json(["play", "--games", "1", "--depth", "2", "--max-moves", "12000", "--save", folder]);
  await game.open();
  await game.importFile(readFileSync(join(folder, readdirSync(folder)[0])));
  await game.press("Review");
  await expect(page.locator(".chart canvas")).toBeVisible();
  await game.press("Cancel");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(game.button("Review", game.dialog)).toBeVisible();
});

test("an Even game on 4x4 is reviewed with a caveat, and a large board gets no grades", async ({
  game,
}) => {
  await loseAndReview(game, "seed=even&spawn=even");
  await expect(game.dialog).toContainText(/Accuracy.*trained on the Standard rule/s);
  await game.press("Close");
  await loseAndReview(game, "seed=wide&size=2x6");
  await expect(game.dialog).toContainText(/No move could be graded.*not trained on this size/s);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("the review has no English in it", async ({ game, page }) => {
    await game.open("seed=chinese&size=3x3");
    await game.play(BEGINNER[1]);
    await game.press("复盘");
    await expect(page.locator(".verdict")).toContainText("更好：");
    expect(await game.dialog.innerText()).not.toMatch(/[a-z]{2}/i);
  });
});
