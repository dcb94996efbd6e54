// The whole command, with the real wrangler, against the mock.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ACCOUNTS, TOKEN } from "./cloudflare.ts";
import { expect, serveDeployment, test } from "./running.ts";

// Not `npm run deploy`, which may build and install. `npm test` gives that a dry run.
const DEPLOY = ["node", resolve("scripts/program/palat-do.js"), "deploy"];

const CONFIG = {
  name: "khel",
  main: resolve("build/worker/index.js"),
  compatibility_date: "2026-12-01",
  account_id: ACCOUNTS[0],
  durable_objects: { bindings: [{ name: "ROOMS", class_name: "RoomObject" }] },
  migrations: [{ tag: "v1", new_sqlite_classes: ["RoomObject"] }],
};

const PUSH_SECRETS = {
  VAPID_PUBLIC_KEY: expect.stringMatching(/^B[\w-]{86}$/),
  VAPID_PRIVATE_KEY: expect.stringMatching(/^[\w-]{43}$/),
  VAPID_SUBJECT: expect.stringMatching(/^https:.*workers\.dev$/),
};

const inTerminal = (command) =>
  process.platform === "linux"
    ? [
        "script",
        "-qec",
        `stty cols 120 rows 40; ${command.map((word) => `'${word}'`).join(" ")}`,
        "/dev/null",
      ]
    : ["script", "-q", "/dev/null", ...command];

function expectNoCopy(secrets, home, shown) {
  const files = readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));
  const everything = [shown, ...files].join();
  expect(everything).toContain("secrets-bulk");
  for (const secret of secrets) expect(everything.includes(secret), secret).toBe(false);
}

test("in a terminal, a first deploy takes an account and a token, and ends with the link", async ({
  cloudflare,
  home,
  run,
}) => {
  cloudflare.propagation = 0;
  serveDeployment(cloudflare, ACCOUNTS[1], "palat-do");
  // The account that is not chosen has a Worker of the same name.
  cloudflare.workers.set(`${ACCOUNTS[0]}/palat-do`, { secrets: {} });
  const services = ["--var", `SFU_API_URL:${cloudflare.url}`, `TURN_API_URL:${cloudflare.url}`];
  // With `--voice` it does not go on to ask about privacy.
  const deploy = run(inTerminal([...DEPLOY, "--voice", ...services]));
  await deploy.answer(/Select an account/, "\x1b[B\r");
  await deploy.answer(/Paste the token/, `${"w".repeat(40)}\r`);
  await deploy.answer(/refused the token.*Paste the token/s, `\r "Bearer ${TOKEN}" \r`);

  expect(await deploy.ended, deploy.shown).toBe(0);
  expect(deploy.shown).toMatch(
    /Palat Do is at https:\/\/palat-do\.family\.workers\.dev\s+Voice: forwarded.*with a relay.*\s*$/,
  );
  const { secrets } = cloudflare.workers.get(`${ACCOUNTS[1]}/palat-do`);
  expect(secrets).toEqual({
    ...cloudflare.secretsFor("Palat Do voice for palat-do"),
    ...PUSH_SECRETS,
  });
  expect(cloudflare.things.map(({ account }) => account)).toEqual([ACCOUNTS[1], ACCOUNTS[1]]);
  expectNoCopy([TOKEN, secrets.SFU_APP_SECRET, secrets.TURN_KEY_API_TOKEN], home, deploy.shown);
});

test("with no terminal, a Worker that has a relay gains the rest, where the arguments say", async ({
  cloudflare,
  home,
  run,
}) => {
  const config = {
    ...CONFIG,
    env: { trial: { account_id: ACCOUNTS[1], vars: { SFU_API_URL: cloudflare.url } } },
  };
  writeFileSync(`${home}/wrangler.json`, JSON.stringify(config));
  const relay = { TURN_KEY_ID: "own-id", TURN_KEY_API_TOKEN: "own-secret" };
  cloudflare.workers.set(`${ACCOUNTS[1]}/mine`, { secrets: { ...relay } });
  cloudflare.propagation = 0;
  serveDeployment(cloudflare, ACCOUNTS[1], "mine");

  const args = ["--config", `${home}/wrangler.json`, "--env", "trial", "--name", "mine"];
  const deploy = run([...DEPLOY, ...args, "--var", "MOVE_MS:9000"], {
    VOICE_SETUP_TOKEN: `${TOKEN}\n`,
    WRANGLER_LOG: "debug",
    WRANGLER_LOG_SANITIZE: "false",
  });
  expect(await deploy.ended, deploy.shown).toBe(0);
  expect(deploy.shown).toMatch(/is at https:\/\/mine\.family\.workers\.dev\s+Voice: forwarded/);
  const made = cloudflare.secretsFor("Palat Do voice for mine");
  expect(Object.fromEntries(cloudflare.workers)).toEqual({
    [`${ACCOUNTS[1]}/mine`]: {
      vars: { SFU_API_URL: cloudflare.url, MOVE_MS: "9000" },
      secrets: { ...relay, ...made, ...PUSH_SECRETS },
    },
  });
  expect(cloudflare.things).toMatchObject([{ account: ACCOUNTS[1], collection: "apps" }]);
  expectNoCopy([TOKEN, made.SFU_APP_SECRET], home, deploy.shown);
});

test("in a terminal it offers a private deployment, which --public ends", async ({
  cloudflare,
  home,
  run,
}) => {
  writeFileSync(`${home}/wrangler.json`, JSON.stringify(CONFIG));
  serveDeployment(cloudflare, ACCOUNTS[0], "khel");
  const command = [...DEPLOY, "--config", `${home}/wrangler.json`];
  const deploy = run(inTerminal(command));
  await deploy.answer(/Paste the token/, "\r");
  await deploy.answer(/Make it private/, "y\r");
  expect(await deploy.ended, deploy.shown).toBe(0);
  const secrets = () => cloudflare.workers.get(`${ACCOUNTS[0]}/khel`).secrets;
  expect(deploy.shown).toContain(`https://khel.family.workers.dev/#owner=${secrets().OWNER_KEY}`);
  expect(deploy.shown).not.toContain("does not work yet");
  expectNoCopy([secrets().OWNER_KEY], home, cloudflare.requests);

  const { OWNER_KEY: _, ...pushKeys } = secrets();
  expect(pushKeys).toEqual(PUSH_SECRETS);
  const again = run([...command, "--public"]);
  expect([await again.ended, secrets()], again.shown).toEqual([0, pushKeys]);
});

test("a bad variable stops it before anything is uploaded", async ({ cloudflare, run }) => {
  const deploy = run([...DEPLOY, "--var", "MOVE_MS:20s"]);
  expect([await deploy.ended, cloudflare.requests]).toEqual([1, []]);
  expect(deploy.shown).toContain("✗ MOVE_MS must be");
});
