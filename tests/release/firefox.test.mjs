// Playwright drives only its own build of Firefox, so the stock one is driven by Puppeteer.

import assert from "node:assert/strict";
import test from "node:test";
import puppeteer from "puppeteer-core";
import { burst, cellsOf, findProgram, keyFor, readStorage } from "../support/browser.mjs";
import { scratch, serve } from "../support/command.mjs";
import { gameFrom, loadModule, randomMoves } from "../support/wasm.mjs";
import { showsGame, tour } from "./tour.mjs";

test("Firefox", async (suite) => {
  const { child, url } = await serve();
  const userDataDir = scratch();
  const model = gameFrom(await loadModule("game"), "seed=fox");
  let browser;
  const newTab = async (fragment = "") => {
    const tab = await browser.newPage();
    await tab.goto(url + fragment);
    await tab.waitForSelector("body.ready");
    return tab;
  };
  const start = async (fragment) => {
    browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: findProgram("firefox-esr", "firefox"),
      userDataDir,
    });
    return newTab(fragment);
  };
  const play = async (tab, moves) => {
    for (const direction of moves) model.move(direction);
    await burst(tab, moves.map(keyFor));
  };
  let page = await start("#seed=fox");
  suite.after(() => browser.close().finally(() => child.kill()));

  await suite.test("plays by key and by drag", async () => {
    for (const direction of randomMoves(20)) {
      model.move(direction);
      await page.keyboard.press(keyFor(direction));
    }
    await page.mouse.move(200, 200);
    await page.mouse.down();
    await page.mouse.move(200, 300, { steps: 5 });
    await page.mouse.up();
    model.move("down");
    assert.deepEqual(await cellsOf(page), model.state().cells);
  });

  await suite.test("keeps the game and its undo over a reload", async () => {
    await play(page, randomMoves(10, 2));
    await page.reload();
    await showsGame(page, model);
    await page.keyboard.press("z");
    assert.notDeepEqual(await cellsOf(page), model.state().cells);
    await page.click("#redo");
    await showsGame(page, model);
  });

  await suite.test("catches up with a second tab", async () => {
    const other = await newTab();
    await play(other, randomMoves(10, 3));
    await page.bringToFront();
    await showsGame(page, model);
    await other.close();
  });

  await suite.test("keeps the game when the browser is closed", async () => {
    assert.ok((await readStorage(page)).bests.some(([, score]) => score === model.state().score));
    await browser.close();
    page = await start();
    await showsGame(page, model);
  });

  await tour(suite, {
    evaluate: (code) => page.evaluate(code),
    click: (selector) => page.click(selector),
    press: (key) => page.keyboard.press(key),
    open: (fragment) => page.goto(url + fragment),
    reload: () => page.reload(),
    back: () => page.evaluate("history.back()"),
    stopServer: () => child.kill(),
  });
});
