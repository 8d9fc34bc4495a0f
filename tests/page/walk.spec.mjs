// A random walk through the page. The game and its best may change only by a move or an undo that is
// made on the game's own screen. For more walks:
//   SEEDS=20 npx playwright test -c tests/page/playwright.config.mjs walk

import { keyFor } from "../support/browser.mjs";
import { randomMoves, seededRandom } from "../support/wasm.mjs";
import { expect, modelOf, test } from "./game.mjs";

const screensOf = (id) => [
  ...["menu", "size", "help", "settings", "games", "statistics", "backup", "learn", "endgames"],
  ...["daily", "daily/2026-03-01", "puzzle/daily", "endgame/cba0987000000011", "setup", "follow"],
  ...["replay", "review", "share", "challenge", "continue"].map((screen) => `${screen}/${id}`),
];

for (let seed = 1; seed <= Number(process.env.SEEDS ?? 1); seed++) {
  test(`no game and no best changes unasked, with seed ${seed}`, async ({ game, context }) => {
    test.slow();
    const below = seededRandom(seed);
    const someMoves = (most) => randomMoves(1 + below(most), 1 + below(9999));
    const opening = randomMoves(60, seed);
    const model = modelOf(`seed=walk-${seed}`, opening);
    let best = model.state().score;
    let tab = await game.open(`seed=walk-${seed}`);
    await tab.play(opening);
    await tab.saved();
    const [[id]] = (await tab.storage()).games.filter(([, { header }]) => /walk-/.test(header));

    const path = () => tab.page.evaluate(() => location.hash.slice(2));
    /** Presses a key only away from the game's own screen, where it must not reach the game. */
    const pressAway = async (key) => (await path()) && tab.page.keyboard.press(key);
    const back = async () => (await path()) && tab.page.goBack();
    /** What happens on the other screens. None of it may change the game. */
    const accidents = [
      back,
      () => tab.page.goForward(),
      () => tab.reload(),
      () => pressAway(keyFor(someMoves(1)[0])),
      () => pressAway("z"),
      async () => {
        const other = await (await tab.newTab()).open(`/${await path()}`);
        await other.page.close();
        await tab.page.bringToFront();
      },
    ];
    /** What the player does back at the game. The model follows each move and undo. */
    const errands = [
      async () => {
        const moves = someMoves(4);
        for (const direction of moves) model.move(direction);
        best = Math.max(best, model.state().score);
        await tab.play(moves);
      },
      async () => {
        model.undo();
        await tab.page.keyboard.press("z");
      },
      () => tab.reload(),
      async () => {
        await tab.saved();
        if (context.pages().length > 1) await tab.page.close();
        tab = await (await tab.newTab()).open();
      },
    ];
    const expectUnchanged = async () => {
      await tab.expectState(model.state());
      await expect.poll(() => tab.best()).toBe(best);
    };

    for (const screens = screensOf(id); screens.length > 0; ) {
      const visited = screens.splice(below(screens.length), 1 + below(2));
      await test.step(visited.join(", then "), async () => {
        for (const screen of visited) {
          await tab.open(`/${screen}`);
          for (let left = below(4); left > 0; left--) await accidents[below(accidents.length)]();
        }
        while (await path()) await back();
        await expectUnchanged();
        await errands[below(errands.length)]();
        await expectUnchanged();
      });
    }
  });
}
