import { randomMoves } from "../support/wasm.mjs";
import { expect, startWith, test } from "./game.mjs";
import { tour } from "./tour.mjs";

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
  [800, 1280],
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
    // A notice rises from below, and is lowest in its first frame.
    await page.locator(".notice").evaluate((notice) => {
      notice.style.animationName = "none";
      notice.getBoundingClientRect();
      Object.assign(notice.style, { animationName: "", animationPlayState: "paused" });
    });
    expect(await scrolls(page), "as a notice rises").toBe(false);
    const box = await boxOf(page);
    if (width < 500) expect(box.width / width).toBeGreaterThan(0.88);
    if (width > height && height < 800) expect(box.height / height).toBeGreaterThan(2 / 3);
    if (height > 1000) expect(box.width).toBeGreaterThanOrEqual(680);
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
    for (const part of [page.getByRole("grid"), game.button("Menu")])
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

/** In the page: what keeps an element from being seen whole, if anything. */
function obstacleTo(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const edges = [
    [x, top + 2],
    [x, bottom - 2],
    [left + 2, y],
    [right - 2, y],
  ];
  const found = edges.map((point) => document.elementFromPoint(...point));
  const other = found.find((each) => !element.contains(each));
  return other === undefined ? "" : (other?.outerHTML.slice(0, 80) ?? "the window's edge");
}

/**
 * In the page: each word or control that is cut off sideways, each that is broken badly, and each
 * message or graph that runs past the bottom of the strip. Only lesser controls may need a scroll.
 */
function clippedParts() {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const isShown = (element) =>
    element.checkVisibility() && !element.closest(".spoken, [role=gridcell]");
  const confines = (element) =>
    element.matches("button, .card") || getComputedStyle(element).overflowX !== "visible";
  const isCut = (part, holder) => {
    const frames = [{ left: 0, right: innerWidth }];
    for (let each = holder; each; each = each.parentElement)
      if (confines(each)) frames.push(each.getBoundingClientRect());
    return frames.some(({ left, right }) => part.left < left - 1 || part.right > right + 1);
  };

  const clipped = [...root.querySelectorAll("button, select")]
    .filter((each) => isShown(each) && isCut(each.getBoundingClientRect(), each.parentElement))
    .map((each) => `the control ${each.ariaLabel ?? each.textContent}`);
  const { bottom } = document.querySelector("#strip").getBoundingClientRect();
  for (const part of root.querySelectorAll("#strip :is(.card, .chart, .followed-reason > *)")) {
    const excess = Math.round(part.getBoundingClientRect().bottom - bottom);
    if (isShown(part) && excess > 1)
      clipped.push(`the last ${excess} px of ${part.ariaLabel ?? part.textContent}`);
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!isShown(parentElement)) continue;
    const isLabel = parentElement.closest("#side button");
    range.selectNode(texts.currentNode);
    if (isLabel && range.getClientRects().length > 2) clipped.push(`three lines of ${data}`);
    // Chinese and Japanese may break after any character, but not in a button's label.
    const words = isLabel ? /\S+/g : /[\p{sc=Latn}\p{sc=Cyrl}]+|\S/gu;
    for (const { 0: word, index } of data.matchAll(words)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const parts = [...range.getClientRects()];
      if (parts.length > 1 || parts.some((part) => isCut(part, parentElement)))
        clipped.push(`${word} in ${data}`);
    }
  }
  return clipped;
}

// German has the longest words. docs/languages.md says how to check the others.
for (const language of (process.env.LANGUAGES ?? "de").split(" ")) {
  test(`in ${language} every screen shows its main action at six sizes, and nothing is clipped`, async ({
    game,
    page,
  }) => {
    test.slow();
    await startWith(page, { language, motion: "off" });
    await tour(game, language, async (screen, action) => {
      for (const size of ["320x568", "375x553", "390x844", "844x390", "800x1280", "1440x900"]) {
        const [width, height] = size.split("x").map(Number);
        await page.setViewportSize({ width, height });
        expect.soft(await action.evaluate(obstacleTo), `${screen} at ${size}`).toBe("");
        expect.soft(await page.evaluate(clippedParts), `${screen} at ${size}`).toEqual([]);
      }
    });
  });
}

test("notices come one at a time, and whole at 200% text", async ({ game, page, context }) => {
  await (await context.newCDPSession(page)).send("Page.setFontSizes", {
    fontSizes: { standard: 32 },
  });
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("seed=notices");
  await game.play(randomMoves(10));
  await game.press("New game");
  await game.open("board=123");
  await expect(page.locator(".notice")).toHaveText([/^This link cannot be opened/]);
  await expect.poll(() => page.locator(".notice").evaluate(obstacleTo)).toBe("");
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
