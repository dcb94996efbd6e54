import assert from "node:assert/strict";
import { test } from "node:test";
import { codesIn, privateFragment, privateLinkIn } from "../../src/web/wire/links.ts";

const CODE = "7K3MQ9XD";

for (const text of [
  ` 7k3m – q9xd `,
  "7 K 3 M Q 9 X D",
  "７Ｋ３ＭＱ９ＸＤ",
  `Room code: ${CODE}`,
  "ROOM CODE: 7K3M Q9XD",
  "room code 7k3m q9xd hai, jaldi aao",
  `रूम का कोड ${CODE} है।`,
  `[26/12/26, 9:41 PM] Asha: ${CODE}`,
  `https://khel.example/r/${CODE}%20aao`,
  `https://khel.example/R/${CODE}.\nAao`,
  `Aao khelein! https://khel.example/r/${CODE}aao?in=hi`,
]) {
  test(`the code is among the guesses for ${JSON.stringify(text)}`, () => {
    const guesses = codesIn(text).map((guess) => guess.toUpperCase());
    assert.ok(guesses.includes(CODE), guesses.join());
  });
}

test("text with no code in it gives no guess, and no text gives more than three", () => {
  for (const text of ["", "ABC", "7K3MQ9XDD", "7K3MQ9XU", "/r/7K3M"]) {
    assert.deepEqual(codesIn(text), [], text);
  }
  assert.equal(codesIn("ab ".repeat(300)).length, 3);
});

test("a private link reads back, with words stuck to it too", () => {
  const link = { pass: "abcdefghijklmnop", owner: 12 };
  for (const ending of ["", ".", "aao", "%20aao"]) {
    assert.deepEqual(privateLinkIn(`/r/${CODE}${privateFragment(link)}${ending}`), link);
  }
  assert.equal(privateLinkIn(`/r/${CODE}`), null);
});
