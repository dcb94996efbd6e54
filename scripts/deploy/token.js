// Getting the API token from the owner. No message here quotes any of what was pasted.

import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { TokenRefused } from "./realtime.js";

const SHORTEST_TOKEN = 40;

/** Longer than the gap between two lines of one paste. */
const PASTE_MS = 150;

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
 * @param {string} prompt
 * @param {{input: NodeJS.ReadableStream, output: NodeJS.WritableStream}} [terminal]
 * @returns {Promise<string | undefined>}
 */
export async function askUnseen(prompt, terminal) {
  const { input, output } = terminal ?? { input: process.stdin, output: process.stdout };
  // With no output of its own, it echoes nothing.
  const reader = createInterface({ input, terminal: true, historySize: 0 });
  const closed = new Promise((resolve) => reader.once("close", resolve));
  // An Enter that was pressed before the question is no answer to it.
  await sleep(PASTE_MS);
  const pasted = new Promise((resolve) => {
    let lines = "";
    reader.on("line", (line) => {
      lines += `${line}\n`;
      setTimeout(() => resolve(lines + reader.line), PASTE_MS);
    });
  });
  output.write(prompt);
  const answer = await Promise.race([pasted, closed]);
  reader.close();
  output.write("\n");
  return answer;
}
