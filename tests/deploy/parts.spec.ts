// The pasted token, the variables and the last check, each alone.

import { PassThrough } from "node:stream";
import { waits } from "../../scripts/program/deploy/http.js";
import { checkDeployment } from "../../scripts/program/deploy/link.js";
import { askUnseen, tokenIn } from "../../scripts/program/deploy/token.js";
import { linksIn } from "../../scripts/program/deploy/worker.js";
import { ACCOUNTS, TOKEN } from "./cloudflare.ts";
import { expect, test } from "./support.ts";

// Loaded when needed, since wrangler is slow to load and every spec is imported to list its tests.
const readArguments = async (args) =>
  (await import("../../scripts/program/deploy/arguments.js")).readArguments(args);

test("a token is found however it is pasted, and a refusal does not quote it", () => {
  for (const pasted of [
    `  ${TOKEN}\u00a0\r\n`,
    `\ufeff“${TOKEN}”`,
    `\n'bearer ${TOKEN}'.`,
    `${TOKEN}\n${TOKEN}`,
    `${TOKEN.slice(0, 9)}\u200b${TOKEN.slice(9)}`,
    `export VOICE_SETUP_TOKEN="${TOKEN}"`,
    `curl "http://127.0.0.1/accounts/${ACCOUNTS[0]}/tokens/verify" \\\n -H "Authorization: Bearer ${TOKEN}"`,
  ]) {
    expect(tokenIn(pasted), pasted).toBe(TOKEN);
  }
  for (const [pasted, cause] of [
    [`${TOKEN} ${TOKEN}x`, /^That holds more than one token\.$/],
    [`${TOKEN.slice(0, 20)} ${TOKEN.slice(20)}`, /broken up\.$/],
    ["टोकन", /^That holds no token/],
    [TOKEN.replace("cfut", "cfk"), /^That is the Global API Key, not a token\.$/],
  ]) {
    expect(() => tokenIn(pasted), pasted).toThrow(cause);
  }
});

test("the question takes a whole paste, but no earlier Enter, and ends on Ctrl-C", async () => {
  function type(keys) {
    const [input, output] = [new PassThrough(), new PassThrough()];
    input.setRawMode = () => {};
    input.write("\r");
    output.once("data", () => setImmediate(() => input.write(keys)));
    return askUnseen("Token: ", { input, output });
  }
  const answers = await Promise.all(["\rone\rtwo\r", "onx\x7fe\r", "one\x03", "\x04"].map(type));
  expect(answers).toEqual([" one two", "one", undefined, undefined]);
});

test("only our own flags are kept from wrangler, and its login reaches every command", async () => {
  const args = ["--profile", "work", "-c", "wrangler.toml", "--var", "A:b:c", "D:", "--dry-run"];
  expect(await readArguments(["--voice", "--private", ...args, "--no-voice"])).toMatchObject({
    forDeploy: args,
    shared: ["--config=wrangler.toml", "--profile=work"],
    vars: { A: "b:c", D: "", STUN_URLS: expect.stringMatching(/^stun:/) },
    voice: false,
    privacy: "--private",
  });
});

test("a bad variable is named", async () => {
  const { problemsWith } = await import("../../scripts/program/deploy/variables.js");
  const check = async (...args) => {
    const { vars, compatibilityDate } = await readArguments(args);
    return problemsWith(vars, compatibilityDate);
  };
  expect(String(await check("--var", "HOLD_MS:5000", "MOVE_MS:20s"))).toMatch(/^MOVE_MS must be/);
  expect(await check("--var", "SFU_APP_ID:", "TURN_KEY_ID:key", "VOICE_RELAY_ONLY:on")).toEqual([]);
  expect(await check("--var", "TURN_API_URL:nowhere")).toEqual(["TURN_API_URL is not a URL"]);
  // Each id's secret is out of sight, as it is for an owner.
  const voice = ["TURN_TTL_S:3h", 'SFU_APP_ID:"app"', "TURN_KEY_ID:a key", "COTURN_URLS:a.test"];
  expect((await check("--var", "STUN_URLS:", ...voice)).sort()).toEqual([
    expect.stringMatching(/^COTURN_URLS must be URLs/),
    expect.stringMatching(/^SFU_APP_ID and SFU_APP_SECRET must be bare/),
    expect.stringMatching(/^TURN_KEY_ID and TURN_KEY_API_TOKEN must be bare/),
    expect.stringMatching(/^TURN_TTL_S must be/),
  ]);
});

test("the owner's own domain is the link, and a route is none", () => {
  const targets = ["https://a.b.workers.dev", "khel.test/*", "khel.test (custom domain)"];
  expect(linksIn(targets)).toEqual(["https://khel.test", "https://a.b.workers.dev"]);
});

test("the last check waits for the new version, and says only what it found", async ({
  cloudflare,
}) => {
  const expected = { calls: "forwarded", relay: true };
  const earlier = [200, { calls: "direct", relay: false }];
  async function check(...answers) {
    cloudflare.mend();
    cloudflare.on(/^GET \/api\/voice$/, () => answers.shift());
    const lines = [];
    const say = (line) => lines.push(line);
    const works = await checkDeployment({ links: [cloudflare.url], expected, say });
    return `${works} ${lines.join("\n")}`;
  }
  expect(await check("cut", [404, "Nothing here"], earlier, [200, expected])).toMatch(
    /^true.*✓ Palat Do is at http.*forwarded, for the whole room, with a relay for any network\.$/s,
  );
  waits.linkMs = 0;
  expect(await check(earlier)).toMatch(/^true.*direct calls.*no relay.*--voice.*say otherwise/s);
  expect(await check("cut")).toMatch(/^true.*! It is uploaded.*no answer.*secrets alone/s);
  expect(await check([500, "MOVE_MS must be"])).toMatch(/^false.*✗.*MOVE_MS must be/s);
});
