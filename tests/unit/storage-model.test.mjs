// Random play in several tabs, while writes fail and connections close. Every move and best that
// the player saw must be in the next export, exactly once, and every exported game must replay.
// SEEDS=500 runs it for longer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser, lineOf, replay } from "../support/fake-browser.mjs";

const STEPS = 60;
/** In letters. An undone line of fewer than ten moves is replaced by the next move, as intended. */
const SHORTEST_LINE_KEPT = 20;

function sharedLength(one, other) {
  let length = 0;
  while (length < one.length && one.slice(length, length + 2) === other.slice(length, length + 2))
    length += 2;
  return length;
}

class Model {
  /** The lines of play that must be in an export. None is the start of another. */
  lines = new Set();
  bests = new Map();
  notes = new Map();
  backups = [];
  games = 0;

  constructor(seed) {
    this.browser = new Browser(seed);
    this.below = this.browser.below;
  }

  expect(line) {
    for (const old of this.lines) if (line.startsWith(old)) this.lines.delete(old);
    if (![...this.lines].some((old) => old.startsWith(line))) this.lines.add(line);
  }

  async play(undos, moves) {
    const { tab } = this;
    await tab.current.catchUp();
    await tab.current.queue.run(() => {});
    const before = tab.line;
    await tab.undo(undos);
    await tab.play(moves);
    if (before.length - sharedLength(before, tab.line) < SHORTEST_LINE_KEPT)
      this.lines.delete(before);
    this.expect(tab.line);
    const { bestKey, score } = tab.state;
    this.bests.set(bestKey, Math.max(this.bests.get(bestKey) ?? 0, score));
  }

  async front(tab) {
    this.tab?.setHidden(true);
    this.tab = await tab();
    this.tab.setHidden(false);
    await this.tab.settle();
  }

  pick(list) {
    return list[this.below(list.length)];
  }

  async reload() {
    const { browser } = this;
    const wasAlone = browser.tabs.size === 1 && this.isOnBoard;
    const before = this.tab.state;
    this.tab = await this.tab.reload();
    if (wasAlone && !browser.isUnreachable && !this.tab.told.includes("split"))
      assert.deepEqual(this.tab.state.cells, before.cells, "a reload shows the same board");
  }

  async remove() {
    const { tab, browser } = this;
    const { games, isWhole } = await tab.export();
    const game = this.pick(games.filter(({ moves }) => moves > 0));
    if (!game || !isWhole) return;
    let outcome = await tab.library.setDeleted(game.id, true);
    if (outcome === "full") outcome = await tab.library.erase(game.id);
    assert.equal(outcome, "done");
    for (const line of this.lines) if (lineOf(game).startsWith(line)) this.lines.delete(line);
    if ([...browser.tabs].some(({ state }) => state.id === game.id)) return;
    for (const each of browser.tabs)
      assert.ok(
        !(await each.export()).games.some(({ id }) => id === game.id),
        "a deleted game goes",
      );
  }

  async import() {
    const backup = this.pick(this.backups);
    if (!backup || this.browser.isUnreachable) return;
    const { stopped } = await this.tab.import(backup.text);
    assert.equal(stopped, undefined);
    for (const line of backup.lines) this.expect(line);
  }

  async export() {
    for (const tab of this.browser.tabs) await tab.settle();
    const backup = await this.tab.export();
    assert.ok(backup.isWhole || this.browser.isUnreachable, "an export is whole if it can be");
    for (const game of backup.games) replay(game);
    if (!backup.isWhole) return;
    this.backups.push(backup);
    for (const line of this.lines)
      assert.ok(
        backup.lines.some((each) => each.startsWith(line)),
        "no move is lost",
      );
    assert.equal(new Set(backup.lines).size, backup.lines.length, "no game is there twice");
    const bests = new Map(backup.bests);
    for (const [key, score] of this.bests)
      assert.ok((bests.get(key) ?? 0) >= score, "no best is lost");
    assert.deepEqual(new Map(backup.notes.map(([, key, value]) => [key, value])), this.notes);
    const { games } = await this.tab.library.list();
    assert.equal(games.filter(({ moves }) => moves > 0).length, backup.lines.length);
  }

  actions() {
    const { browser, below } = this;
    return {
      play: () => this.play(0, 12 + below(20)),
      playOn: () => this.play(0, 12 + below(20)),
      playLong: () => this.play(0, 240),
      undoShort: () => this.play(1 + below(4), 16),
      undoLong: () => this.play(15 + below(30), 50),
      begin: () => this.tab.begin(`seed=game${this.games++}&size=${this.pick(["6x6", "7x7"])}`),
      changeSize: () => this.tab.current.changeSize(this.pick(["6x6", "7x7"])),
      resume: async () => {
        const game = this.pick((await this.tab.library.list()).games);
        if (game) await this.tab.current.open(game.id);
      },
      note: async () => {
        const key = `key${this.notes.size}`;
        this.notes.set(key, `value ${below(100)}`);
        await this.tab.notes.put("test", key, this.notes.get(key));
      },
      reload: () => this.reload(),
      newTab: () => browser.tabs.size < 3 && this.front(() => browser.open()),
      switchTab: () => this.front(() => this.pick([...browser.tabs])),
      // Windows side by side: neither is hidden.
      switchWindow: async () => {
        await this.tab.settle();
        this.tab = this.pick([...browser.tabs]);
      },
      closeTab: () => [...browser.tabs].find((tab) => tab !== this.tab)?.close(),
      remove: () => this.remove(),
      import: () => this.import(),
      export: () => this.export(),
      settle: () => this.tab.settle(),
      retry: () => this.pick([...browser.tabs]).retry(),
      fill: () => Object.assign(browser, { isFull: below(3) > 0 }),
      deafen: () => Object.assign(browser, { isDeaf: below(2) > 0 }),
      disconnect: () => {
        browser.isUnreachable = !browser.isUnreachable && below(2) > 0;
        browser.disconnect();
      },
    };
  }

  async run(log) {
    const { browser } = this;
    this.tab = await browser.open("seed=first&size=6x6");
    const actions = Object.entries(this.actions());
    for (let step = 0; step < STEPS; step++) {
      const [name, act] = this.pick(actions);
      log.push(name);
      await act();
      this.isOnBoard = /^(play|undo|begin)/.test(name);
    }
    await this.export();
    Object.assign(browser, { isFull: false, isUnreachable: false });
    await this.export();
    assert.equal(this.tab.trouble, undefined, "the warning goes");
    for (const tab of browser.tabs) tab.close();
    this.tab = await browser.open();
    await this.export();
    assert.deepEqual(browser.local, {}, "nothing is left waiting");
    assert.deepEqual(browser.failures, []);
  }
}

const first = Number(process.env.FIRST_SEED ?? 1);
for (let seed = first; seed < first + Number(process.env.SEEDS ?? 6); seed++) {
  test(`no move, best or note is lost or doubled, with seed ${seed}`, async () => {
    const log = [];
    await new Model(seed * 7919).run(log).catch((cause) => {
      throw new Error(`${cause.message ?? JSON.stringify(cause)}, after: ${log.join(" ")}`, {
        cause,
      });
    });
  });
}
