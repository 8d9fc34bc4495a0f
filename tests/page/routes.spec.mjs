import { randomMoves } from "../support/wasm.mjs";
import { expect, modelOf, test } from "./game.mjs";

const MOVES = randomMoves(40);
const PANELS = {
  size: "Board size",
  daily: "Daily game",
  learn: "Learn",
  games: "My games",
  settings: "Settings",
};
const OUTSIDE_THE_MENU = {
  help: "How to play",
  setup: "Set up a position",
  statistics: "Statistics",
  backup: "Import and export",
};

test("every panel has an address, and Back, Forward and a reload keep to the way", async ({
  game,
  page,
}) => {
  await game.open("seed=routes");
  await game.play(MOVES);
  const title = page.locator("#panel-title");
  await game.press("Menu");
  for (const [path, name] of Object.entries(PANELS)) {
    await game.press(name, game.dialog);
    await expect(title).toHaveText(name);
    await expect(page).toHaveURL(`${game.url}#/${path}`);
    await page.goBack();
    await expect(title).toHaveText("Menu");
  }
  await page.goForward();
  await game.reload();
  await expect(title).toHaveText("Settings");
  await game.press("Back");
  await game.press("Settings");
  // This is how Android's Back reaches an open dialog.
  await game.dialog.dispatchEvent("cancel");
  await expect(title).toHaveText("Menu");
  await game.press("Close");
  await expect(page).toHaveURL(game.url);
  await game.expectState(modelOf("seed=routes", MOVES).state());
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("a pasted address opens its screen, and an unknown one the game", async ({ game, page }) => {
  await game.open("/games");
  await expect(page.getByRole("heading", { name: "My games" })).toBeVisible();
  for (const [path, title] of Object.entries(OUTSIDE_THE_MENU)) {
    await game.open(`/${path}`);
    await expect(page.locator("#panel-title")).toHaveText(title);
  }
  await page.keyboard.press("Escape");
  await game.play(MOVES);
  const played = await game.state();
  for (const address of ["/nowhere", "/replay/missing", "/autoplay", "/daily/never"]) {
    await game.open(address);
    await expect(page, address).toHaveURL(game.url);
    await game.expectState(played);
  }
});

test("autoplay's moves stay, and the Space that stops it presses nothing", async ({
  game,
  page,
}) => {
  await game.open("seed=auto&size=5x5");
  await game.autoplay();
  await expect.poll(() => game.score()).toBeGreaterThan(0);
  await page.keyboard.press("Space");
  await expect(page).toHaveURL(game.url);
  const stopped = await game.state();
  await page.goForward();
  await expect(page).toHaveURL(game.url);
  await expect(game.dialog).toBeHidden();
  await expect(page.locator("#traits")).toContainText("Assisted");
  expect(await game.state()).toEqual(stopped);
});

test("after New game by mouse and a move by key, Space presses nothing", async ({ game, page }) => {
  await game.open();
  await game.press("New game");
  for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  const played = await game.state();
  await page.keyboard.press("Space");
  expect(await game.state()).toEqual(played);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("a tap beside a panel only closes it, and a double tap acts once", async ({
    game,
    page,
  }) => {
    await game.open("seed=taps");
    await game.play(MOVES);
    const before = await game.state();
    const { x, y } = await game.button("Menu").boundingBox();
    await game.menu("Board size");
    await expect(page.locator("#panel-title")).toHaveText("Board size");
    await page.touchscreen.tap(x + 20, y + 5);
    await expect(game.dialog).toBeHidden();
    expect(await game.state()).toEqual(before);

    await game.button("Menu").dblclick({ delay: 100 });
    await expect(page.locator("#panel-title")).toHaveText("Menu");
  });
});

test.describe("the daily game", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  const start = async (game, label) => {
    await game.menu("Daily game");
    await game.press(label);
    await expect(game.button("My game")).toBeVisible();
    await expect(game.page).toHaveURL(/daily\/.+\/.+/);
  };
  const shared = async (game, label) => {
    await game.press(label);
    await expect(game.notices).toContainText("Copied");
    return game.page.evaluate(() => navigator.clipboard.readText());
  };

  test("leaves the ordinary game alone, and its first result stands", async ({ game, page }) => {
    await page.clock.setFixedTime(new Date(2027, 0, 1, 23, 50));
    await game.open();
    await game.play(MOVES);
    const ordinary = await game.state();
    await start(game, "Play today's game");
    await game.expectState(modelOf("seed=daily-2027-01-01").state());
    await game.play(randomMoves(3000));
    const score = await game.score();
    await page.clock.setFixedTime(new Date(2027, 0, 1, 23, 55));
    await game.press("Undo");
    await page.keyboard.press("z");
    await game.reload();
    await expect(page.locator("#traits")).toContainText("Daily game 2027-01-01");
    await game.play(randomMoves(3000, 2));
    await game.press("Play again");
    await expect(page.locator("#traits")).toHaveText("Practice of 2027-01-01");
    await page.goBack();
    await game.expectState(ordinary);

    await game.menu("Daily game");
    await expect(game.button("Practise it again")).toBeVisible();
    await page.clock.setFixedTime(new Date(2027, 0, 2, 0, 1));
    expect(await shared(game, "Share my result")).toMatch(
      new RegExp(
        `2027-01-01\n([⬜🟧🟥🟨]{4}\n){4}${score.toLocaleString("en")} points[^(]*\nStreak 1\n.*#/daily/2027-01-01$`,
        "u",
      ),
    );
  });

  test("of yesterday shows its date, keeps the streak, and offers today's", async ({
    game,
    page,
  }) => {
    await page.clock.setFixedTime(new Date(2027, 0, 1, 12));
    await game.open();
    await start(game, "Play today's game");
    await game.play(MOVES);
    await game.menu("Daily game");
    expect(await shared(game, "Share my result")).toContain("(Unfinished)");
    await page.keyboard.press("Escape");
    await game.press("My game");

    await page.clock.setFixedTime(new Date(2027, 0, 2, 12));
    await start(game, "Finish 2027-01-01");
    await game.expectState(modelOf("seed=daily-2027-01-01", MOVES).state());
    await game.play(randomMoves(3000));
    await game.press("Play today's game");
    await game.expectState(modelOf("seed=daily-2027-01-02").state());
    await game.play(MOVES);
    await game.menu("Daily game");
    expect(await shared(game, "Share 2027-01-01")).toMatch(/2027-01-01\n[^(]*\nStreak 1/);
  });

  test("opens from a friend's address or seed as the player's own attempt", async ({
    game,
    page,
  }) => {
    await page.clock.setFixedTime(new Date(2027, 0, 1, 12));
    await game.open("/daily");
    await game.press("Play today's game");
    await expect(page).toHaveURL(/daily\/.+\/.+/);
    await page.goBack();
    await expect(page.locator("#panel-title")).toHaveText("Daily game");
    for (const link of ["/daily/2027-01-01/theirs", "seed=daily-2027-01-01"]) {
      await page.goto("about:blank");
      await game.open(link);
      await expect(page.locator("#traits"), link).toHaveText("Daily game 2027-01-01");
      await expect(game.notices).toBeEmpty();
    }
    for (const [date, cause] of [
      ["2026-02-30", "no such date"],
      ["2027-01-03", "not begun yet"],
      ["9".repeat(400), "no such date"],
    ]) {
      await page.goto("about:blank");
      await game.open(`/daily/${date}`);
      await expect(game.notices).toContainText(cause);
      await expect(page).toHaveURL(game.url);
    }
  });

  test("gives way to the chosen rule's game, and to the ordinary one once deleted", async ({
    game,
    page,
  }) => {
    await game.open();
    await start(game, "Play today's game");
    await game.play(MOVES);
    await game.set("Spawn rule", "Even");
    await game.menu("My games");
    await game.press("Delete");
    await expect(game.button("Restore")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page).toHaveURL(game.url);
    await expect(page.locator("#traits")).toHaveText("Even");
  });

  test("shows no other game while it loads, and Back wins over its opening", async ({
    game,
    page,
  }) => {
    await game.open("board=1100");
    await start(game, "Play today's game");
    await page.addInitScript(() => {
      globalThis.sizes = new Set();
      const note = () => globalThis.sizes.add(document.querySelectorAll("[role=gridcell]").length);
      new MutationObserver(note).observe(document, { childList: true, subtree: true });
    });
    await game.reload();
    await expect(game.button("My game")).toBeVisible();
    expect(await page.evaluate(() => globalThis.sizes.has(4))).toBe(false);
    await game.press("My game");
    for (const delay of [0, 10, 20, 40, 80]) {
      await game.menu("Daily game");
      await game.button("Play today's game").evaluate(async (button, wait) => {
        button.click();
        await new Promise((resolve) => addEventListener("popstate", resolve));
        await new Promise((resolve) => setTimeout(resolve, wait));
        history.back();
      }, delay);
      await expect(page).toHaveURL(game.url);
      await game.expectState({ cells: [2, 2, 0, 0], score: 0 });
    }
  });
});

test("an English player downloads no Chinese, offline cache included", async ({
  game,
  host,
  page,
}) => {
  await game.open();
  await game.play(MOVES);
  await game.menu("Settings");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const chinese = () => host.log.filter(({ path }) => path.includes("zh-"));
  expect(chinese()).toEqual([]);
  await page.getByLabel("Language").selectOption("简体中文");
  await expect(page.locator("#panel-title")).toHaveText("设置");
  expect(chinese()).not.toEqual([]);
});

test("the advice to back up does not follow the player to another screen", async ({ game }) => {
  await game.open("/menu");
  await game.press("Close");
  await expect(async () => {
    await game.play(MOVES);
    await game.press("New game");
    await expect(game.button("Back up")).toBeVisible({ timeout: 300 });
  }).toPass();
  await game.press("Menu");
  await expect(game.dialog).toBeVisible();
  await expect(game.button("Back up")).toHaveCount(0);
});
