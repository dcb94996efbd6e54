// The pasted token, the variables and the last check, each alone.

import { PassThrough } from "node:stream";
import { readArguments } from "../../scripts/deploy/arguments.js";
import { waits } from "../../scripts/deploy/http.js";
import { checkDeployment } from "../../scripts/deploy/link.js";
import { askUnseen, tokenIn } from "../../scripts/deploy/token.js";
import { problemsWith } from "../../scripts/deploy/variables.js";
import { linksIn } from "../../scripts/deploy/wrangler.js";
import { ACCOUNTS, TOKEN } from "./cloudflare.ts";
import { expect, test } from "./support.ts";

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
    input.write("\r");
    output.once("data", () => input.write(keys));
    return askUnseen("Token: ", { input, output });
  }
  const answers = await Promise.all(["\rone\rtwo", "onx\x7fe\r", "one\x03", "\x04"].map(type));
  expect(answers).toEqual(["\none\ntwo", "one\n", undefined, undefined]);
});

test("only our own flags are kept from wrangler, and its login reaches every command", () => {
  const args = ["--profile", "work", "-c", "wrangler.toml", "--var", "A:b:c", "D:", "--dry-run"];
  expect(readArguments(["--voice", ...args, "--no-voice"])).toMatchObject({
    forDeploy: args,
    shared: ["--config=wrangler.toml", "--profile=work"],
    vars: { A: "b:c", D: "", STUN_URLS: expect.stringMatching(/^stun:/) },
    voice: false,
  });
});

test("a bad variable is named", async () => {
  const check = (...args) => {
    const { vars, compatibilityDate } = readArguments(args);
    return problemsWith(vars, compatibilityDate);
  };
  expect(String(await check("--var", "HOLD_MS:5000", "MOVE_MS:20s"))).toMatch(/^MOVE_MS must be/);
  expect(String(await check("--var=STUN_URLS:", "--var=TURN_TTL_S:3h"))).toMatch(/^TURN_TTL_S/);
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
