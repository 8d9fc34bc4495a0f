import { randomMoves } from "../support/wasm.mjs";
import { expect, test } from "./game.mjs";

const boxOf = (page) => page.getByRole("grid").boundingBox();
const overlaps = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;
const scrolls = (page) =>
  page.evaluate(
    () =>
      document.documentElement.scrollHeight > innerHeight ||
      document.documentElement.scrollWidth > innerWidth,
  );

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
  [768, 1024],
  [1366, 768],
  [1920, 1080],
]) {
  test(`at ${width}x${height} every shape of board shows whole, with no scrolling`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const size of ["8x8", "2x8", "8x2", "4x4"]) {
      await game.open(`seed=layout&size=${size}`);
      await expect(page.getByRole("row")).toHaveCount(Number(size[0]));
      await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.999 });
      await expect(game.button("Hint")).toBeInViewport({ ratio: 0.999 });
      expect(await scrolls(page), size).toBe(false);
    }
    const box = await boxOf(page);
    if (width < 500) expect(box.width / width).toBeGreaterThan(0.88);
    if (width > height && height < 800) expect(box.height / height).toBeGreaterThan(2 / 3);
    if (height > 1000) expect(box.width).toBeCloseTo(500, 0);
  });
}

for (const viewport of [
  { width: 320, height: 568 },
  { width: 844, height: 390 },
]) {
  test(`at ${viewport.width} px a growing score, a hint and a message leave the board where it is`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await game.open("board=3x3:zz0yy0000");
    const before = await boxOf(page);
    await game.play(["left"]);
    await game.press("Hint");
    await expect(page.locator("#board .arrow")).toBeVisible();
    await game.open("board=wrong");
    await expect(game.notices).toBeVisible();
    await page.evaluate(() => scrollTo(0, 0));
    expect(await boxOf(page)).toEqual(before);
    for (const covered of [page.getByRole("grid"), game.button("Undo"), game.button("Hint")])
      expect(overlaps(await game.notices.boundingBox(), await covered.boundingBox())).toBe(false);
    expect(await page.$eval("#score", (score) => score.scrollWidth <= score.clientWidth)).toBe(
      true,
    );
  });
}

test("at game over the board stays in view, whatever its shape", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const board of ["2x4:11343456", "2x8:1134343434565656", "8x2:1134563456345634"]) {
    await game.open(`board=${board}`);
    await game.play(randomMoves(200));
    const card = await page.locator("#end").boundingBox();
    for (const part of [page.getByRole("grid"), game.button("New game"), game.button("Menu")])
      expect(overlaps(card, await part.boundingBox()), board).toBe(false);
    await expect(game.button("Play again")).toBeInViewport({ ratio: 0.999 });
  }
});

for (const [width, height, standard] of [
  [360, 640, 32],
  [320, 568, 24],
]) {
  test(`with text of ${standard} px at ${width}x${height} every control is in view`, async ({
    game,
    page,
    context,
  }) => {
    await (await context.newCDPSession(page)).send("Page.setFontSizes", {
      fontSizes: { standard },
    });
    await page.setViewportSize({ width, height });
    await game.open();
    await game.set("Show direction buttons", true);
    for (const name of ["New game", "Menu", "Undo", "Hint", "Left", "Right"])
      await expect(game.button(name), name).toBeInViewport({ ratio: 0.999 });
    expect((await boxOf(page)).width).toBeGreaterThan(0.7 * width);
  });
}

test("on 8x8 at 320 px large values are shortened, and stay readable", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open(`board=8x8:e9${"0".repeat(62)}`);
  await expect
    .poll(async () => (await page.locator(".tile:visible").allTextContents()).sort())
    .toEqual(["16k", "512"]);
  expect((await game.cells()).slice(0, 2)).toEqual([16384, 512]);
  const sizes = await page.$$eval(".tile:not([hidden])", (tiles) =>
    tiles.map((tile) => Number.parseFloat(getComputedStyle(tile).fontSize)),
  );
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
});

test("tiles settle exactly on their cells", async ({ game, page }) => {
  await game.open("board=2x3:110002");
  await game.play(["left"]);
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await expect(page.locator(".tile:visible")).toHaveCount(3);
  const cells = await game.cells();
  for (const tile of await page.locator(".tile:visible").all()) {
    const { x, y } = await tile.boundingBox();
    const boxes = await Promise.all(
      (await page.getByRole("gridcell").all()).map((cell) => cell.boundingBox()),
    );
    expect(String(cells[boxes.findIndex((box) => Math.hypot(box.x - x, box.y - y) < 1)])).toBe(
      await tile.textContent(),
    );
  }
});

test("How to play fits a small phone", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open();
  await game.menu("How to play");
  await expect(game.dialog).toContainText("WASD");
  expect(await page.$eval("dialog .body", (body) => body.scrollHeight <= body.clientHeight)).toBe(
    true,
  );
});

test.describe("for a Chinese browser in dark mode", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });

  test("the page follows it, until the switches say otherwise", async ({ game, page }) => {
    await game.open("board=123");
    await expect(game.button("开始新的游戏")).toBeVisible();
    await expect(game.notices).toContainText("局面代码有 3 格");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await game.menu("设置");
    await page.getByLabel("语言").selectOption("English");
    await page.getByLabel("Theme").selectOption("Classic");
    await game.reload();
    await expect(game.button("New game")).toBeVisible();
    await expect(page.locator("#board")).toHaveCSS("background-color", "rgb(187, 173, 160)");
  });
});
