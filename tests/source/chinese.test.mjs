import assert from "node:assert/strict";
import test from "node:test";
import { contentOf, englishTexts, filesUnder } from "./texts.mjs";

const chinese = Object.assign(
  {},
  ...filesUnder("web/src/i18n/zh").map((path) => JSON.parse(contentOf(path))),
);
const slotsOf = (text) => [...new Set(text.match(/\{\d\}/g))].sort();

test("every text has a translation, and every translation a text", () => {
  assert.deepEqual(Object.keys(chinese).sort(), [...englishTexts()].sort());
});

test("a translation has the same slots as its text", () => {
  for (const [english, translation] of Object.entries(chinese)) {
    assert.deepEqual(slotsOf(translation), slotsOf(english), english);
  }
});
