import { readFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "../support/command.mjs";
import { fixture, hasSharedImports, sharedImports } from "../support/paths.mjs";
import { randomMoves } from "../support/wasm.mjs";
import { expect, Game, modelOf, test } from "./game.mjs";

const VIEWER = ".viewer";
const backup = readFileSync(fixture("format-1/backup.t48"));
const replay = readFileSync(fixture("imports/verse.vrs"), "utf8");
const cellsOfCode = (code) =>
  [...code].map((digit) => (digit === "0" ? 0 : 2 ** Number.parseInt(digit, 36)));

test("My games sorts, filters, resumes, and deletes with undo", async ({ game, page }) => {
  await game.open();
  await game.importFile(backup);
  const entries = page.locator(".entry");
  await expect(entries).toHaveCount(3);
  await page.getByLabel("Sort by").selectOption("Score");
  const scores = (await entries.locator("strong").allTextContents()).map((text) =>
    Number(text.replace(/\D/g, "")),
  );
  expect(scores).toEqual([...scores].sort((one, other) => other - one));
  await page.getByLabel("Show").selectOption("Assisted");
  await expect(entries).toHaveText([/5×5 · 298 moves.*Even · Assisted · Unfinished/]);
  await game.press("Delete");
  await expect(entries).toHaveCount(0);
  await game.press("Undo", game.notices);
  await game.press("Resume");
  await expect.poll(async () => (await game.cells()).length).toBe(25);
});

test("a backup merges with no duplicates, brings its bests, and keeps a line that has parted", async ({
  game,
  page,
}) => {
  await game.open();
  await game.importFile(backup);
  await expect(game.notices).toContainText("Games imported: 3. Already here: 0.");
  await page.getByLabel("Show").selectOption("Assisted");
  await game.press("Resume");
  await expect
    .poll(() => game.best())
    .toBeGreaterThanOrEqual(json(["replay", fixture("format-1/game.t48")]).score);
  for (let count = 0; count < 4; count++) await page.keyboard.press("z");
  await game.play(randomMoves(20, 99));
  await game.importFile(backup);
  await expect(game.notices).toContainText("Games imported: 1. Already here: 2.");
  await game.importFile(backup);
  await expect(game.notices).toContainText("Games imported: 0. Already here: 3.");
  await expect(page.locator(".entry")).toHaveCount(4);
});

test("statistics chart the player's own games, and leave out imported ones", async ({
  game,
  page,
}) => {
  await game.open();
  for (const seed of [1, 2]) {
    await game.play(randomMoves(3000, seed));
    await game.press("New game");
  }
  const best = await game.best();
  await game.importFile(readFileSync(fixture("imports/older.txt")));
  await expect(page.locator(VIEWER)).toBeVisible();
  await game.menu("Statistics");
  await expect(page.locator(".figures div").first()).toHaveText("Games2");
  await expect(page.locator(".figures div").nth(1)).toHaveText(`Best${best.toLocaleString("en")}`);
  await expect(page.getByRole("img", { name: "Score over time" }).locator("canvas")).toBeVisible();
  await expect(page.locator(".reached li").last()).toContainText("100% (2)");
});

test("the viewer steps, scrubs and plays, and leaves the game as it was", async ({
  game,
  page,
}) => {
  const [link, moves] = [
    "seed=viewer&size=8x8",
    Array(150).fill(["left", "up", "right", "down"]).flat(),
  ];
  const expectMove = (count) =>
    expect
      .poll(() => game.cells(VIEWER))
      .toEqual(modelOf(link, moves.slice(0, count)).state().cells);
  await game.open(link);
  await game.play(moves);
  await game.menu("My games");
  await game.press("Replay");
  await expectMove(600);
  await page.getByLabel("Moves played").fill("256");
  await game.press("Step back");
  await expectMove(255);
  await page.keyboard.press("ArrowRight");
  await expectMove(256);
  await page.getByLabel("Speed").selectOption("200/s");
  await game.press("Play");
  await expect(game.button("Pause")).toBeVisible();
  await expectMove(600);
  await page.keyboard.press("Home");
  await expectMove(0);
  await game.press("Close");
  await game.expectState(modelOf(link, moves).state());
  await expect(page.locator("#traits")).not.toContainText("Assisted");
});

test("a seed, a position and a whole game go by link through the share sheet", async ({
  game,
  page,
  browser,
}) => {
  await page.addInitScript(() =>
    Object.assign(navigator, {
      canShare: () => true,
      share: async (data) => void Object.assign(globalThis, { shared: data }),
    }),
  );
  const [link, moves] = ["seed=shared&size=3x4&spawn=even", randomMoves(25)];
  await game.open(link);
  await game.play(moves);
  const { cells } = await game.state();
  await game.menu("Share");
  const friend = new Game(await browser.newPage(), game.url);
  for (const [offer, board, expected] of [
    ["The seed", "#board", modelOf(link).state().cells],
    ["This position", "#board", cells],
    ["The whole game", VIEWER, cells],
  ]) {
    await page.getByRole("button", { name: offer }).click();
    await friend.page.goto(await page.evaluate(() => globalThis.shared.url));
    await expect.poll(() => friend.cells(board)).toEqual(expected);
  }
});

test("a game too long for a link is shared as a file", async ({ game, page }) => {
  await game.open();
  await game.importFile(modelOf("seed=long&size=8x8", randomMoves(4600)).text());
  await expect(page.locator(VIEWER)).toBeVisible();
  await game.menu("My games");
  await game.press("Share");
  const file = await game.download(() =>
    page.getByRole("button", { name: "too long for a link" }).click(),
  );
  expect(json(["replay", "-"], { input: file }).moves).toBeGreaterThan(4100);
});

for (const way of ["drop", "paste"]) {
  test(`a replay comes in by ${way}`, async ({ game, page }) => {
    await game.open();
    await page.evaluate(
      ([type, text]) => {
        const data = new DataTransfer();
        if (type === "drop") data.items.add(new File([text], "photo.jpg"));
        else data.setData("text/plain", text);
        dispatchEvent(
          type === "drop"
            ? new DragEvent(type, { dataTransfer: data })
            : new ClipboardEvent(type, { clipboardData: data }),
        );
      },
      [way, replay],
    );
    await expect
      .poll(() => game.cells(VIEWER))
      .toEqual(cellsOfCode(json(["replay", fixture("imports/verse.vrs")]).board));
  });
}

test("a pasted link opens as it does from the address bar", async ({ game, page }) => {
  const paste = async (fragment) => {
    await game.menu("Import and export");
    await page.getByLabel("Or paste its text").fill(`https://example.org/#${fragment}\n`);
    await game.press("Import the text");
  };
  await game.open();
  await paste("seed=pasted&size=3x3");
  await game.expectState(modelOf("seed=pasted&size=3x3").state());
  await paste("seed=pasted&size=9x9");
  await expect(game.notices).toContainText("This link cannot be opened");
  await game.expectState(modelOf("seed=pasted&size=3x3").state());
});

test("a wrong file gets its cause as text, a cut-off one an offer, a huge one a refusal", async ({
  game,
  page,
}) => {
  await game.open();
  await game.importFile("2x3-1_00000g01A", "<img src=x>.vrs");
  await expect(game.notices).toContainText(
    "<img src=x>.vrs cannot be imported: move 1 slides nothing.",
  );
  await page.evaluate(() => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(64_000_001)], "film"));
    dispatchEvent(new DragEvent("drop", { dataTransfer: data }));
  });
  await expect(game.notices).toContainText("limit of 64 MB");
  await game.importFile(replay.slice(0, 6 + 3 * 12 + 1));
  await expect(game.notices).toContainText("cut off after move 10");
  await game.press("Import what is whole");
  await expect(page.locator(VIEWER)).toContainText("after 10 of 10 moves");
});

test("the shared games import with their known results", async ({ game }) => {
  test.skip(!hasSharedImports, "../shared/cases is not here");
  await game.open();
  for (const { file, board, moves } of JSON.parse(
    readFileSync(join(sharedImports, "expected.json")),
  )) {
    await game.importFile(readFileSync(join(sharedImports, file)));
    await expect.poll(() => game.cells(moves > 0 ? VIEWER : "#board")).toEqual(cellsOfCode(board));
  }
  expect(await game.best()).toBe(0);
});
