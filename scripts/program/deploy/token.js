// Getting the API token from the owner. No message here quotes any of what was pasted.

import { Transform } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { password } from "@inquirer/prompts";
import { unlessStopped } from "./questions.js";
import { TokenRefused } from "./realtime.js";

const SHORTEST_TOKEN = 40;
const DISCARD_KEYS_MS = 150;

/**
 * Finds the token, which may come in quotes, in a header or in the dashboard's `curl` example.
 * @param {string} pasted
 */
export function tokenIn(pasted) {
  const visible = pasted.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const words = [...new Set(visible.match(/[\w-]+/g))].filter((word) => !/^bearer$/i.test(word));
  const long = words.filter((word) => word.length >= SHORTEST_TOKEN);
  const [token, another] = long.length > 0 ? long : words;
  if (long.length > 1) throw new TokenRefused("That holds more than one token.");
  if (!token || another) throw new TokenRefused("That holds no token, or one that is broken up.");
  if (token.startsWith("cfk_")) throw new TokenRefused("That is the Global API Key, not a token.");
  return token;
}

/**
 * What to check after Cloudflare has refused a token.
 * @param {string} token
 * @param {string} accountId
 */
export function adviceOn(token, accountId) {
  return token.length < SHORTEST_TOKEN
    ? `That had ${token.length} characters, and a token has at least ${SHORTEST_TOKEN}.`
    : `It needs Account, Cloudflare Realtime, Edit for account ${accountId}, must not have\n` +
        "expired, and Realtime must be switched on in that account's dashboard.";
}

/**
 * Reads a paste, of however many lines, without showing it. Ctrl-C and Ctrl-D give `undefined`.
 * @param {string} message
 * @param {{input: import("node:tty").ReadStream, output: NodeJS.WritableStream}} [terminal]
 * @returns {Promise<string | undefined>}
 */
export async function askUnseen(message, terminal) {
  const { input, output } = terminal ?? { input: process.stdin, output: process.stdout };
  // An Enter that was pressed during the upload is no answer to this question.
  input.resume();
  await sleep(DISCARD_KEYS_MS);
  const answer = password({ message, toggleMask: false }, { input: joinLines(input), output });
  return unlessStopped(answer).finally(() => input.unpipe());
}

/**
 * The same terminal, with each paste on one line. The dashboard's `curl` example has the token on
 * its second line, and a prompt ends with the first.
 * @param {import("node:tty").ReadStream} input
 */
function joinLines(input) {
  const joined = new Transform({
    transform: (keys, _encoding, done) => done(null, String(keys).replace(/[\r\n]+(?=.)/g, " ")),
  });
  return Object.assign(input.pipe(joined), {
    isTTY: true,
    setRawMode: input.setRawMode.bind(input),
  });
}
