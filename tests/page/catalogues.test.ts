// The catalogues as files: what the build refuses, and what their sentences keep to.

import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { faultsIn, isForThePage, readCatalogue } from "../../scripts/words/catalogues.ts";
import { LANGUAGES } from "../../src/web/words/languages.ts";

const catalogueOf = (...pairs) => pairs.map(([id, text]) => ({ id, text }));
const HELLO = ["hello", "Hello, {name}"];
const WINS = ["wins", "{count, plural, one {A win} other {{count} wins}}"];

for (const [translation, fault] of [
  [[HELLO], /^wins is missing$/],
  [[["hello", " "], WINS], /^hello is empty$/],
  [[["hello", "Namaste, {naam}"], WINS], /^hello lacks {name}/],
  [[HELLO, ["wins", "{count, plural, other {{total} jeet}}"]], /^wins has {total}/],
  [[HELLO, ["wins", "{count, plural, one {Ek jeet}}"]], /^wins cannot be read: .* no "other" form/],
  [[["hello", "Namaste, {name"], WINS], /^hello cannot be read/],
  [[HELLO, HELLO, WINS], /^hello is there twice$/],
  [[WINS, HELLO], /^hello belongs before wins$/],
  [[HELLO, WINS, ["zero", "Shunya"]], /^zero is not in en.po$/],
  [
    [
      ["hello", "{name}, {moveSeconds} second"],
      ["wins", "{count} jeet"],
    ],
    /^$/,
  ],
]) {
  test(`a translation's faults match ${fault}`, () => {
    assert.match(faultsIn(catalogueOf(...translation), catalogueOf(HELLO, WINS)).join("\n"), fault);
  });
}

test("every sentence is used", () => {
  const source = globSync("src/web/**/*.{ts,tsx}")
    .map((file) => readFileSync(file, "utf8"))
    .join("");
  // An id may be put together, as `refusal.${reason}` is.
  const patterns = source
    .match(/(?<=`)\w+\.[\w.${}| "]*\$\{[\w.${}| "]+(?=`)/g)
    .map((id) => new RegExp(`^${id.replace(/\$\{.*?\}/g, "\\w+")}$`));
  const isUsed = (id) => source.includes(`"${id}"`) || patterns.some((one) => one.test(id));
  assert.deepEqual(
    readCatalogue("en")
      .filter(isForThePage)
      .map(({ id }) => id)
      .filter((id) => !isUsed(id)),
    [],
  );
});

/** The ids of the sentences that have this, apart from their placeholders and those exempt. */
function idsWith(pattern, language, exempt = /^$/) {
  const sentences = readCatalogue(language).filter(({ id }) => !exempt.test(id));
  assert.ok(sentences.length > 400);
  const words = (text) => text.replace(/\{\w+\}|=\d+/g, "");
  return sentences.filter(({ text }) => pattern.test(words(text))).map(({ id }) => id);
}

test("no sentence about a room has a number written into it", () => {
  // Pasted games have sizes of their own, which are no limits of the room.
  for (const code of LANGUAGES) assert.deepEqual(idsWith(/\b\d+\b/, code, /^paste\./), [], code);
});

const INDIAN_SCRIPTS = ["Deva", "Beng", "Guru", "Gujr", "Orya", "Taml", "Telu", "Knda", "Mlym"];

for (const code of LANGUAGES) {
  test(`${code} has no letter of another Indian script, and no digits of its own`, () => {
    const own = new Intl.Locale(code).maximize().script;
    const others = INDIAN_SCRIPTS.filter((one) => one !== own).map((one) => `\\p{sc=${one}}`);
    assert.deepEqual(idsWith(new RegExp(others.join("|"), "u"), code), []);
    assert.deepEqual(idsWith(/(?![0-9])\p{Nd}/u, code), []);
  });
}

test("each language has six cheers of its own", () => {
  const SHOUTED = /^cheers\.reaction\.(wah|shabash|arre|kya_chaal|palat_do|koi_nahi)$/;
  const cheersOf = (code) =>
    readCatalogue(code).flatMap(({ id, text }) => (SHOUTED.test(id) ? text : []));
  // English shouts in Hinglish.
  const languages = LANGUAGES.filter((code) => code !== "en");
  for (const code of languages) {
    assert.equal(new Set(cheersOf(code)).size, 6, code);
    const elsewhere = languages.filter((other) => other !== code).flatMap(cheersOf);
    const shared = cheersOf(code).filter((cheer) => elsewhere.includes(cheer));
    assert.deepEqual(shared, [], code);
  }
});

// Hindi says जगह for a square, since खाना also reads as "food". English says "disc", and only its
// rules page gives the Hindi word.
for (const [code, otherWord, exempt] of [
  ["hi", /(?<![\p{L}\p{M}])खान[ाेो]/u],
  ["hi-Latn", /\bkhaan(a|e|on)\b/i],
  ["en", /\bgotis?\b/i, /^rules\./],
]) {
  test(`${code} has one word for a square and one for a goti`, () => {
    assert.deepEqual(idsWith(otherWord, code, exempt), []);
  });
}
