import assert from "node:assert/strict";
import { test } from "node:test";
import { CATALOGUES } from "../../build/words/index.ts";
import { chooseLanguage, loadFirstLanguage } from "../../src/web/words/choice.ts";
import { language, loadLaterWords, switchLanguage, t } from "../../src/web/words/index.ts";
import { invitationLink, preferredLanguage } from "../../src/web/words/languages.ts";

test("a count takes each language's own plural form", async () => {
  for (const [code, expected] of [
    ["en", ["1 corner", "2 corners"]],
    ["hi", ["1 कोना", "2 कोने"]],
    ["hi-Latn", ["1 kona", "2 kone"]],
    ["mr", ["1 कोपरा", "2 कोपरे"]],
  ]) {
    await switchLanguage(code);
    assert.deepEqual(
      [1, 2].map((count) => t("handicap.cornerCount", { count })),
      expected,
    );
  }
});

test("a sentence knows the room's limits, and leaves people's text as it is", async () => {
  await switchLanguage("en");
  const loser = "O'Neil {loser} # $& \\u0041";
  assert.equal(
    t("result.reason.timeouts", { loser }),
    `${loser} ran out of time 3 times in a row.`,
  );
});

test("words that came later follow a change of language", async () => {
  await switchLanguage("en");
  await loadLaterWords();
  await switchLanguage("hi");
  assert.equal(t("rules.title"), "कैसे खेलें");
});

test("a language that cannot be downloaded changes nothing", async (context) => {
  await chooseLanguage("en");
  context.mock.method(CATALOGUES.hi.first, "load", () => Promise.reject(new Error("offline")));
  await assert.rejects(chooseLanguage("hi"));
  assert.deepEqual([language.value, preferredLanguage()], ["en", "en"]);
});

test("a language that arrives late does not undo a later choice", async (context) => {
  const download = Promise.withResolvers();
  context.mock.method(CATALOGUES.hi.first, "load", () => download.promise);
  const slowChoice = chooseLanguage("hi");
  await chooseLanguage("hi-Latn");
  download.resolve({ messages: {} });
  await slowChoice;
  assert.deepEqual([language.value, preferredLanguage()], ["hi-Latn", "hi-Latn"]);
});

test("English is the default, ?lang= picks another in any case, and that is kept", async () => {
  localStorage.clear();
  for (const [query, label] of [
    ["", "Your name"],
    ["?lang=hi", "आपका नाम"],
    ["", "आपका नाम"],
    ["?lang=%20EN", "Your name"],
    ["?lang=klingon", "Your name"],
    ["?lang=hi-latn", "Aapka naam"],
  ]) {
    location.search = query;
    await loadFirstLanguage();
    assert.deepEqual([t("door.yourName"), location.search], [label, ""]);
  }
});

for (const [phone, query, saved, expected] of [
  ["hi-IN", "", {}, "hi"],
  ["hi-Latn-IN", "", {}, "hi-Latn"],
  ["hi", "?in=hi-Latn", {}, "hi"],
  ["hi-IN", "?lang=en", {}, "en"],
  ["en-IN", new URL(invitationLink("7K3MQ9XD", "hi")).search, {}, "hi"],
  ["gu-IN", "?in=hi-Latn.%20Aao", {}, "hi-Latn"],
  ["mr-IN", "?in=hi", {}, "mr"],
  ["kok-IN,mr-IN,en-IN", "?in=hi", {}, "mr"],
  ["ur,en-GB,bn", "", {}, "en"],
  ["en-IN,te-IN", "?in=te", {}, "te"],
  ["en-IN,ta-IN", "?in=hi", {}, "en"],
  ["en-IN,en,ml", "?in=TA", {}, "ta"],
  ["hil-PH", "", {}, "en"],
  ["hi-IN", "?in=hi", { language: "en" }, "en"],
  // Someone who played in the first release, and never chose.
  ["en-IN", "", { name: "Asha" }, "hi-Latn"],
]) {
  test(`a ${phone} phone at "${query}" with ${JSON.stringify(saved)} reads ${expected}`, (context) => {
    context.mock.getter(Object.getPrototypeOf(navigator), "languages", () => phone.split(","));
    localStorage.clear();
    for (const [key, value] of Object.entries(saved)) {
      localStorage.setItem(`palat-do:v1:${key}`, JSON.stringify(value));
    }
    location.search = query;
    assert.equal(preferredLanguage(), expected);
  });
}
