import assert from "node:assert/strict";
import test from "node:test";
import { importSource } from "../support/source.mjs";
import { contentOf, englishTexts, filesUnder } from "./texts.mjs";

const entriesOf = (language) =>
  filesUnder(`web/src/i18n/${language}`).flatMap((path) =>
    Object.entries(JSON.parse(contentOf(path))),
  );
const [english, chinese, texts] = [entriesOf("en"), entriesOf("zh"), englishTexts()];
const slotsOf = (text) => [...new Set(text.match(/\{\d(?=[,}])/g))].sort();

test("every text has one translation, and every translation a text", () => {
  assert.deepEqual(chinese.map(([text]) => text).sort(), [...texts].sort());
  assert.deepEqual(
    english.filter(([text]) => !texts.has(text)),
    [],
  );
});

test("a wording has the same slots as its text", () => {
  for (const [text, wording] of [...english, ...chinese])
    assert.deepEqual(slotsOf(wording), slotsOf(text), text);
});

test("a sentence of the page that counts something has English plurals", () => {
  const plurals = new Set(english.map(([text]) => text));
  const counts =
    /\{\d\} (more )?(moves|points|games|days|puzzles|files|times|lessons|tries)\b(?! nothing)/;
  const lacking = [...englishTexts(["web/src"])].filter(
    (text) => counts.test(text) && !plurals.has(text),
  );
  assert.deepEqual(lacking, []);
});

test("a plural follows its number", async () => {
  const { t } = await importSource("i18n/translate.ts");
  assert.deepEqual(
    [0, 1, 2244].map((count) => t("{0} moves", count)),
    ["0 moves", "1 move", "2,244 moves"],
  );
});
