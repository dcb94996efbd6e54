// Setting voice up, against the mock, with the owner's answers and wrangler's part played here.

import { waits } from "../../scripts/program/deploy/http.js";
import { offerVoice } from "../../scripts/program/deploy/voice.js";
import { ACCOUNTS, failure, TOKEN } from "./cloudflare.ts";
import { test as base, expect } from "./support.ts";

const NAME = "Palat Do voice for khel";
const FULL = { calls: "forwarded", relay: true };
const NONE = { calls: "direct", relay: false };

const test = base.extend({
  /** `deploy` takes what the owner types at each question, and gives all that they saw. */
  owner: async ({ cloudflare }, use, { outputDir }) => {
    const stored = {};
    process.env.CLOUDFLARE_API_BASE_URL = `${cloudflare.url}/client/v4`;
    const secrets = {
      list: async () => Object.keys(stored),
      store: async (values) => void Object.assign(stored, values),
    };
    async function deploy({ answers = [], vars, ...options } = {}) {
      const lines = [];
      const result = await offerVoice({
        worker: "khel",
        vars: { SFU_API_URL: cloudflare.url, TURN_API_URL: `${cloudflare.url}/`, ...vars },
        secrets,
        findAccount: async () => ACCOUNTS[0],
        hasTerminal: true,
        skippedFile: `${outputDir}/skipped/khel`,
        say: (line) => lines.push(line),
        async ask() {
          expect(answers.length, "answers left for this question").toBeGreaterThan(0);
          return answers.shift();
        },
        ...options,
      });
      expect(answers, "answers to questions that never came").toHaveLength(0);
      const said = lines.join("\n");
      for (const secret of [TOKEN, ...Object.values(stored)]) expect(said).not.toContain(secret);
      return { ...result, said };
    }
    await use({ stored, secrets, deploy });
  },
});

for (const field of ["key", "secret"]) {
  test(`it makes both, once, when a TURN key's secret is called ${field}`, async ({
    cloudflare,
    owner,
  }) => {
    cloudflare.turnSecretField = field;
    const { said, ...result } = await owner.deploy({ answers: [TOKEN] });
    expect(result).toEqual({ failed: false, kind: FULL });
    expect(said).toContain("https://dash.cloudflare.com/profile/api-tokens");
    expect(said).toContain(ACCOUNTS[0]);
    expect(owner.stored).toEqual(cloudflare.secretsFor(NAME));
    expect(cloudflare.things.map(({ asked }) => asked)).toEqual([2, 2]);

    cloudflare.requests = [];
    for (const options of [{}, { wanted: true }, { token: TOKEN }]) {
      expect(await owner.deploy(options)).toEqual({ failed: false, kind: FULL, said: "" });
    }
    expect(cloudflare.requests).toEqual([]);
  });
}

for (const [relay, secrets, vars] of [
  ["TURN key", { TURN_KEY_ID: "own-id", TURN_KEY_API_TOKEN: "own-secret" }, {}],
  ["coturn", { COTURN_SECRET: "own-secret" }, { COTURN_URLS: "turn:127.0.0.1" }],
]) {
  test(`an owner keeps their own ${relay}, and what others made`, async ({ cloudflare, owner }) => {
    Object.assign(owner.stored, secrets);
    const others = [cloudflare.add("turn_keys", NAME), cloudflare.add("apps", `${NAME}-test`)];
    expect((await owner.deploy({ answers: [TOKEN], vars })).kind).toEqual(FULL);
    const { SFU_APP_ID, SFU_APP_SECRET } = cloudflare.secretsFor(NAME);
    expect(owner.stored).toEqual({ ...secrets, SFU_APP_ID, SFU_APP_SECRET });
    expect(cloudflare.things).toEqual([...others, expect.objectContaining({ uid: SFU_APP_ID })]);
  });
}

test("a secret without its partner is named", async ({ owner }) => {
  owner.stored.COTURN_SECRET = "own-secret";
  const { said, kind } = await owner.deploy({ wanted: false });
  expect([said, kind]).toEqual(["! COTURN_SECRET lacks its COTURN_URLS.", NONE]);
});

test("whoever skips is not asked again until they ask", async ({ cloudflare, owner }) => {
  expect(await owner.deploy({ answers: ["\n"] })).toMatchObject({ failed: false, kind: NONE });
  expect((await owner.deploy()).said).toBe("");
  expect(cloudflare.requests).toEqual([]);
  expect((await owner.deploy({ wanted: true, answers: [TOKEN] })).kind).toEqual(FULL);
});

test("no terminal, --no-voice and Ctrl-C make nothing, and the offer stands", async ({
  cloudflare,
  owner,
}) => {
  const quiet = { failed: false, kind: NONE, said: "" };
  expect(await owner.deploy({ hasTerminal: false, token: "" })).toEqual(quiet);
  expect(await owner.deploy({ wanted: false, token: TOKEN })).toEqual(quiet);
  expect(await owner.deploy({ hasTerminal: false, wanted: true })).toMatchObject({
    failed: true,
    said: expect.stringContaining("put the token in VOICE_SETUP_TOKEN"),
  });
  expect((await owner.deploy({ answers: [undefined] })).said).toContain("You stopped it");
  expect(cloudflare.requests).toEqual([]);
  expect((await owner.deploy({ answers: [TOKEN] })).kind).toEqual(FULL);
});

test("with no account found it asks nothing, and fails only if voice was asked for", async ({
  owner,
}) => {
  const findAccount = () => Promise.reject(new Error("name it"));
  const outcome = { kind: NONE, said: expect.stringMatching(/account is not known; name it$/) };
  expect(await owner.deploy({ findAccount })).toEqual({ ...outcome, failed: false });
  expect(await owner.deploy({ findAccount, token: TOKEN })).toEqual({ ...outcome, failed: true });
});

test("a refused token is explained, and in a terminal another is asked for", async ({
  cloudflare,
  owner,
}) => {
  const wrong = "w".repeat(40);
  const refused = await owner.deploy({ token: wrong });
  expect(refused).toMatchObject({ failed: true, kind: NONE });
  expect(refused.said).toMatch(/refused the token.*403, Authentication error.*Realtime, Edit/s);
  expect(cloudflare.things).toEqual([]);

  const { said, kind } = await owner.deploy({ answers: [ACCOUNTS[0], "what token?", TOKEN] });
  expect(said).toMatch(/That had 32 characters.*That holds no token/s);
  expect(kind).toEqual(FULL);
});

const loseAnswer = async (usual) => (await usual()) && "cut";
const MAKING_KEY = /^POST .*calls\/turn_keys$/;

for (const [fault, pattern, instead, cause] of [
  [
    "a token that may only read",
    /^POST .*calls/,
    () => failure(403, 10000, `No: ${TOKEN}`),
    "refused the token for making the forwarding app",
  ],
  [
    "an error half-way",
    MAKING_KEY,
    () => failure(500, 10001, "Broken"),
    "making the TURN key: status 500, Broken [10001]",
  ],
  ["a gateway's page", MAKING_KEY, () => [502, "<html>"], "making the TURN key: status 502."],
  ["a lost answer", MAKING_KEY, loseAnswer, "making the TURN key: no answer"],
  [
    "an answer with no secret",
    MAKING_KEY,
    async (usual) => (await usual()) && [201, { success: true, result: {} }],
    "no secret for the TURN key",
  ],
  [
    "Ctrl-C",
    MAKING_KEY,
    (usual) => process.listeners("SIGINT").at(-1)() ?? usual(),
    "You stopped it",
  ],
]) {
  test(`${fault} is named, and leaves nothing`, async ({ cloudflare, owner }) => {
    cloudflare.on(pattern, instead);
    const { said, ...result } = await owner.deploy({ token: TOKEN });
    expect(result).toEqual({ failed: true, kind: NONE });
    expect(said).toContain(cause);
    expect(said).toContain("Nothing was left behind");
    expect([cloudflare.things, owner.stored]).toEqual([[], {}]);
  });
}

test("an API that hangs is given up on", async ({ cloudflare, owner }) => {
  waits.answerMs = 20;
  cloudflare.on(/calls/, () => "hang");
  expect((await owner.deploy({ token: TOKEN })).said).toContain("no answer (TimeoutError)");
});

test("a secret that the service goes on refusing is not stored, and an untried one is", async ({
  cloudflare,
  owner,
}) => {
  waits.newSecretMs = 0;
  expect((await owner.deploy({ token: TOKEN })).said).toContain(
    "not accept the new forwarding app",
  );
  expect([cloudflare.things, owner.stored]).toEqual([[], {}]);

  cloudflare.on(/ \/v1\//, () => "cut");
  expect((await owner.deploy({ token: TOKEN })).said).toContain("TURN key is kept, but could not");
  expect(owner.stored).toEqual(cloudflare.secretsFor(NAME));
});

test("what cannot be deleted is named, and the next set-up deletes it", async ({
  cloudflare,
  owner,
}) => {
  cloudflare.on(MAKING_KEY, loseAnswer);
  cloudflare.on(/^DELETE/, () => "cut");
  const { said } = await owner.deploy({ token: TOKEN });
  expect(said).toContain(`A forwarding app and a TURN key named "${NAME}" may be left`);
  cloudflare.mend();
  expect((await owner.deploy({ token: TOKEN })).said).toContain("Deleted an unused TURN key");
  expect(cloudflare.things).toHaveLength(2);
  expect(owner.stored).toEqual(cloudflare.secretsFor(NAME));
});

test("when storing fails, what was made stays only if the Worker may be using it", async ({
  cloudflare,
  owner,
}) => {
  const { list, store } = owner.secrets;
  const fail = () => Promise.reject(new Error("wrangler says no"));
  owner.secrets.store = fail;
  expect((await owner.deploy({ token: TOKEN })).said).toMatch(/says no\nNothing was left/);
  expect(cloudflare.things).toEqual([]);

  owner.secrets.store = () => Object.assign(owner.secrets, { list: fail }).list();
  expect((await owner.deploy({ token: TOKEN })).said).toContain("may not be stored");
  expect(cloudflare.things).toHaveLength(2);
  expect(await owner.deploy()).toMatchObject({
    failed: false,
    said: expect.stringContaining("not be listed"),
  });
  expect((await owner.deploy({ token: TOKEN })).failed).toBe(true);

  Object.assign(owner.secrets, { list, store: (values) => store(values).then(fail) });
  expect(await owner.deploy({ token: TOKEN })).toMatchObject({ failed: false, kind: FULL });
  expect(cloudflare.things).toHaveLength(2);
  expect(owner.stored).toEqual(cloudflare.secretsFor(NAME));
});
