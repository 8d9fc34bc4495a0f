// Random play, undos, reloads, tabs, failed writes and closed connections. Every position that a game was left
// in, and every best score, must be there at the end. tests/unit/storage-model.test.mjs goes further
// without a browser.

import { randomMoves, seededRandom } from "../support/wasm.mjs";
import { expect, positionOf, test } from "./game.mjs";

const STEPS = 20;

function failWritesOnDemand() {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    if (args[1] === "readwrite") globalThis.lastConnection = this;
    return transaction.apply(this, args);
  };
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    if (globalThis.isFull) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, args);
  };
}

for (const seed of [11]) {
  test(`no game and no best is lost, with seed ${seed}`, async ({ game, context }) => {
    await context.addInitScript(failWritesOnDemand);
    const below = seededRandom(seed);
    const left = [];
    const bests = new Map();
    let tab = await game.open(`seed=model-${seed}`);
    const setFull = (isFull) =>
      tab.page.evaluate((value) => Object.assign(globalThis, { isFull: value }) && null, isFull);
    const play = (count) => tab.play(randomMoves(count, 1 + below(9999)));
    const noteBest = async () => {
      const size = (await tab.cells()).length;
      bests.set(size, Math.max(bests.get(size) ?? 0, await tab.score()));
    };
    const sameAfter = async (action) => {
      const before = await tab.state();
      await action();
      await tab.expectState(before);
    };

    const actions = [
      () => play(1 + below(30)),
      () => play(300),
      async () => {
        await play(8);
        await noteBest();
        for (let count = below(4); count >= 0; count--) await tab.page.keyboard.press("z");
      },
      () => sameAfter(() => tab.reload()),
      async () => {
        await play(8);
        await noteBest();
        left.push(positionOf(await tab.state()));
        await tab.press("New game");
        await play(8);
      },
      async () => {
        const side = 3 + below(3);
        await tab.menu(`${side}×${side}`);
        await expect.poll(async () => (await tab.cells()).length).toBe(side * side);
      },
      () =>
        sameAfter(async () => {
          await tab.saved();
          const old = tab;
          tab = await (await tab.newTab()).open();
          if (context.pages().length > 2 && below(2) === 0) await old.page.close();
        }),
      async () => {
        await setFull(true);
        await play(20);
        await sameAfter(() => tab.reload());
      },
      () => tab.page.evaluate(() => globalThis.lastConnection?.close()),
    ];
    for (let step = 0; step < STEPS; step++) {
      await actions[below(actions.length)]();
      await noteBest();
    }

    left.push(positionOf(await tab.state()));
    await tab.reload();
    await tab.menu("Import and export");
    const backup = await tab.download(() => tab.press("Export everything"));
    const stored = [...backup.matchAll(/ now=(\S+)/g)].map(([, position]) => position);
    expect(stored).toEqual(expect.arrayContaining(left));
    expect(stored.length).toBe(Number(backup.match(/backup=(\d+)/)[1]));
    for (const [cells, best] of bests) {
      const kept = [...backup.matchAll(new RegExp(`best=${Math.sqrt(cells)}x.*:(\\d+)`, "g"))].map(
        ([, score]) => Number(score),
      );
      expect(Math.max(0, ...kept)).toBe(best);
    }
  });
}
