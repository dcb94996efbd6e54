import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { catalogue, language, switchCatalogues } from "../../src/web/words/catalogue.ts";
import { chooseLanguage, loadFirstLanguage, t } from "../../src/web/words/index.ts";
import { invitationLink, LANGUAGES, preferredLanguage } from "../../src/web/words/languages.ts";

/** A catalogue of one word, which notes its downloads and cannot get Hindi. */
function greetings(downloads) {
  const load = (code) => async () => {
    downloads.push(code);
    if (code === "hi" && downloads.failing) throw new Error("offline");
    return { default: { hello: `hello in ${code}` } };
  };
  return catalogue(Object.fromEntries(LANGUAGES.map((code) => [code, load(code)])));
}

test("only the language in use is downloaded, and only for catalogues in use", async () => {
  const [used, unused] = [[], []];
  await switchCatalogues("hi-Latn");
  const { words, loadWords } = greetings(used);
  greetings(unused);
  await loadWords();
  await switchCatalogues("en");
  assert.deepEqual([words.hello, used, unused], ["hello in en", ["hi-Latn", "en"], []]);
});

test("a language that cannot be downloaded whole changes nothing", async () => {
  const downloads = Object.assign([], { failing: true });
  await switchCatalogues("en");
  const { words, loadWords } = greetings(downloads);
  await loadWords();
  await assert.rejects(chooseLanguage("hi"));
  assert.deepEqual([language.value, words.hello], ["en", "hello in en"]);
  downloads.failing = false;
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
    assert.deepEqual([t.yourName, location.search], [label, ""]);
  }
});

for (const [phone, query, saved, expected] of [
  ["hi-IN", "", {}, "hi"],
  ["hi-Latn-IN", "", {}, "hi-Latn"],
  ["hi", "?in=hi-Latn", {}, "hi"],
  ["hi-IN", "?lang=en", {}, "en"],
  ["en-IN", new URL(invitationLink("7K3MQ9XD", "hi")).search, {}, "hi"],
  ["ta-IN", "?in=hi-Latn.%20Aao", {}, "hi-Latn"],
  ["hil-PH", "", {}, "en"],
  ["hi-IN", "?in=hi", { language: "en" }, "en"],
  // Someone who played in the first release, and never chose.
  ["en-IN", "", { name: "Asha" }, "hi-Latn"],
]) {
  test(`a ${phone} phone at "${query}" with ${JSON.stringify(saved)} reads ${expected}`, (context) => {
    context.mock.getter(Object.getPrototypeOf(navigator), "language", () => phone);
    localStorage.clear();
    for (const [key, value] of Object.entries(saved)) {
      localStorage.setItem(`palat-do:v1:${key}`, JSON.stringify(value));
    }
    location.search = query;
    assert.equal(preferredLanguage(), expected);
  });
}

const sentencesIn = (file) =>
  readFileSync(file, "utf8")
    .replace(/\$\{.*?\}/g, "")
    .match(/["`].*["`]/g) ?? [];

test("no sentence about a room has a number written into it", () => {
  // Practice and review speak of moves and levels, which are no limits of the room.
  const files = globSync("src/web/words/*/*.ts").filter(
    (file) => !/practice|lesson|review/.test(file),
  );
  assert.ok(files.length > 20);
  for (const file of files) {
    assert.deepEqual(
      sentencesIn(file).filter((text) => /\b\d+\b/.test(text)),
      [],
      file,
    );
  }
});

test("no key of the first catalogue is defined by two subjects", async () => {
  const folder = "../../src/web/words/hi-Latn/";
  const index = readFileSync(new URL(`${folder}index.ts`, import.meta.url), "utf8");
  const subjects = await Promise.all(
    index.match(/[\w-]+\.ts/g).map((file) => import(folder + file)),
  );
  const keys = subjects.flatMap((subject) => Object.keys(subject.default));
  assert.deepEqual(
    keys.filter((key, at) => keys.indexOf(key) !== at),
    [],
  );
});

// Hindi says जगह for a square, since खाना also reads as "food". English says "disc", and only its
// rules page gives the Hindi word.
for (const [files, otherWord] of [
  ["hi/*.ts", /(?<![\p{L}\p{M}])खान[ाेो]/u],
  ["hi-Latn/*.ts", /\bkhaan(a|e|on)\b/i],
  ["en/!(rules).ts", /\bgotis?\b/i],
]) {
  test(`${files} has one word for a square and one for a goti`, () => {
    const sentences = globSync(`src/web/words/${files}`).flatMap(sentencesIn);
    assert.ok(sentences.length > 400);
    assert.deepEqual(
      sentences.filter((text) => otherWord.test(text)),
      [],
    );
  });
}
