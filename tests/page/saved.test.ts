// What the first release kept in a browser. `tests/browser/getting-in.spec.ts` opens it in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import released from "../fixtures/browser/v1.json" with { type: "json" };

for (const [key, json] of Object.entries(released)) localStorage.setItem(key, json);
// The page reads some of it as it loads.
const { prefs, setPrefs } = await import("../../src/web/platform/prefs.ts");
const { earlierToken } = await import("../../src/web/state/token.ts");
const { lastName, noteVisit, visits } = await import("../../src/web/state/visits.ts");
const { preferredLanguage } = await import("../../src/web/words/languages.ts");

test("it opens whole", async () => {
  assert.equal(await earlierToken(), "0123456789abcdef0123456789abcdef");
  assert.equal(lastName(), "आशा");
  assert.equal(preferredLanguage(), "hi");
  assert.partialDeepStrictEqual(prefs.value, {
    theme: "dark",
    sound: false,
    tapTwice: true,
    reactions: false,
  });
  assert.partialDeepStrictEqual(visits(), [
    { code: "7K3MQ9XD", name: "आशा", others: ["Ravi", "Nani"], at: 1798200000000, left: false },
    { code: "ABCD1234", name: "Asha", others: [], at: 1798100000000, left: true },
  ]);
});

test("a change keeps the rest, under the same keys", () => {
  const stored = (key) => JSON.parse(localStorage.getItem(`palat-do:v1:${key}`));
  setPrefs({ sound: true });
  noteVisit({ code: "ABCD1234", name: "Asha", others: [], at: 1798300000000 });
  assert.partialDeepStrictEqual(stored("prefs"), { theme: "dark", sound: true, tapTwice: true });
  assert.deepEqual(
    stored("rooms").map(({ code }) => code),
    ["ABCD1234", "7K3MQ9XD"],
  );
});
