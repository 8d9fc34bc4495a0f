import { readFileSync } from "node:fs";
import { fixture } from "../support/paths.mjs";
import { expect, test } from "./game.mjs";
import { otherApp } from "./other-app.mjs";

const cell = (page, index) => page.locator("#board").getByRole("gridcell").nth(index);
const heading = (page) => page.locator(".next-move strong");

async function advice(page) {
  await expect(heading(page)).toHaveText(/^Slide /);
  return (await heading(page).textContent()).slice("Slide ".length);
}

/** Hands a file to the page as a paste does. */
const paste = (page, { buffer, mimeType }) =>
  page.evaluate(
    ([bytes, type]) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", { type }));
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    [[...buffer], mimeType],
  );

test("a pasted screenshot and one tap a move follow a game, which is kept once", async ({
  game,
  page,
  context,
}) => {
  const other = await otherApp(context, "follow");
  await game.open("seed=mine");
  await game.play(["left", "down"]);
  const mine = await game.state();
  await paste(page, await other.screenshot());
  await expect(page.getByRole("img", { name: "The board in your screenshot" })).toBeVisible();
  const enter = async (spawn) => {
    await cell(page, spawn).click();
    if (other.cells()[spawn] === 4) await game.press("It was a 4");
  };
  let last;
  const follow = async (moves) => {
    for (let move = 0; move < moves; move++) {
      last = await other.move(await advice(page));
      await enter(last);
    }
  };
  await follow(5);
  await game.press("Keep the game");
  await expect(game.button("Kept in My games")).toBeVisible();
  // The last kept move is changed, taken back and made again, and is kept each time.
  const kept = page.url();
  await game.reload();
  await advice(page);
  for (const key of ["f", "z", ""]) {
    if (key) await page.keyboard.press(key);
    else await enter(last);
    await game.press("Keep the game");
    await expect(game.button("Kept in My games")).toBeVisible();
  }
  await expect(page).toHaveURL(kept);
  await game.reload();
  await follow(3);
  await game.press("Review");
  await expect(page.getByText("Accuracy")).toBeVisible();
  await game.open("/games");
  await expect(page.locator(".entry")).toHaveCount(2);
  await expect(page.locator(".entry", { hasText: "Imported" })).toContainText("8 moves");
  await game.open();
  await game.expectState(mine);
});

test("a game is kept once across a reload, also if a move was named before its advice came", async ({
  game,
  page,
}) => {
  const keep = async () => {
    await advice(page);
    await game.press("Keep the game");
    await expect(game.button("Kept in My games")).toBeVisible();
  };
  await game.open("/follow/6500000000000011/moves=u4");
  const move = (await advice(page)).toLowerCase();
  await page.goto("about:blank");
  await game.open(`/follow/6500000000000011/moves=u4/${move}`);
  await keep();
  await game.reload();
  await game.press("It was a 4");
  await keep();
  await game.open("/games");
  await expect(page.locator(".entry", { hasText: "Imported" })).toHaveCount(1);
});

test("the keyboard names a move and a cell, and a correction leaves no game or screen behind", async ({
  game,
  page,
}) => {
  await game.open("/follow");
  await game.press("64");
  await game.press("Follow");
  await expect(game.spoken).toHaveText(/^(Right|Down)\./);
  await page.keyboard.press("ArrowRight");
  await page.locator("#board").getByRole("grid").focus();
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(game.spoken).toContainText("a 2 at row 1, column 2");
  await page.keyboard.press("ArrowDown");
  await cell(page, 0).dblclick({ delay: 100 });
  await expect(page.locator("#traits")).toHaveText("2 moves");

  await game.press("Correct");
  await game.press("Row 1, column 1: 2");
  await game.press("8");
  await game.press("Follow");
  await expect(page).toHaveURL(/#\/follow\/4x4:3000000000000106$/);
  await game.press("Undo");
  await expect(page).toHaveURL(/moves=r1d0$/);
  await page.goBack();
  await expect(game.button("Go on following")).toHaveAccessibleDescription("2 moves");
  await expect(game.button("Row 1, column 1: empty")).toBeVisible();
  const { games } = await game.storage();
  expect(games.filter(([, { header }]) => /now=[^.]*6/.test(header))).toEqual([]);
});

test("a picture with no board leads to entry by hand, and an unsure cell is marked", async ({
  game,
  page,
}) => {
  await game.open("/backup");
  await page.getByLabel("Choose a file").setInputFiles("web/static/icon-192.png");
  await expect(page.locator(".remarks .fault")).toContainText("enter the board by hand");
  // A header of 30000x30000 pixels, which is more than the browser takes for a picture.
  const buffer = readFileSync(fixture("pictures/board.png"));
  for (const place of [16, 20]) buffer.writeUInt32BE(30_000, place);
  await paste(page, { buffer, mimeType: "image/png" });
  await expect(page.locator(".remarks .fault")).toContainText("40 megapixels");
  await page.getByLabel("Choose a screenshot").setInputFiles(fixture("pictures/board.png"));
  await expect(page.getByRole("button", { name: /^Row 1, column 2: .*, unsure$/ })).toBeVisible();
  await game.press("64");
  await game.press("Follow");
  await expect(page).toHaveURL(/#\/follow\/4x4:1620003104521789$/);
});

test("a picture from the share sheet goes on with the game last followed, offline too", async ({
  game,
  page,
  host,
  context,
}) => {
  const other = await otherApp(context, "shared");
  await game.open(`/follow/${other.code()}`);
  await cell(page, await other.move(await advice(page))).click();
  await other.move(await advice(page));
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const target = (await (await page.request.get(`${game.url}manifest.webmanifest`)).json())
    .share_target;
  host.close();
  await page.goto("about:blank");
  await page.setContent(`<form action="${game.url}${target.action}" method="${target.method}"
    enctype="${target.enctype}"><input type="file" name="${target.params.files[0].name}"><button>`);
  await page.locator("input").setInputFiles(await other.screenshot());
  await page.locator("button").click();
  await expect(page.locator("#traits")).toHaveText("2 moves");
});
