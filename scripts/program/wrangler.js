// Running the pinned wrangler, which alone holds the owner's login.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { parseArgs, stripVTControlCharacters } from "node:util";

/** Run by Node itself, since on Windows npm's launcher for it needs a shell. */
const WRANGLER = fileURLToPath(
  new URL("bin/wrangler.js", import.meta.resolve("wrangler/package.json")),
);

/** Without these, wrangler contacts other hosts. */
const NO_OTHER_HOSTS = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

/** @typedef {Record<string, string | undefined>} Variables */

/** @type {(variables: Variables) => Variables} */
const environment = (variables) => ({ ...process.env, ...NO_OTHER_HOSTS, ...variables });

/**
 * Gives its exit status.
 * @param {string[]} args
 * @param {Variables} [variables]
 * @returns {Promise<number>}
 */
export async function runInTerminal(args, variables = {}) {
  const env = environment(variables);
  const wrangler = spawn(process.execPath, [WRANGLER, ...args], { stdio: "inherit", env });
  const passOn = (/** @type {NodeJS.Signals} */ signal) => wrangler.kill(signal);
  process.on("SIGINT", passOn).on("SIGTERM", passOn);
  const [status] = await once(wrangler, "close");
  process.off("SIGINT", passOn).off("SIGTERM", passOn);
  return status ?? 1;
}

/**
 * Gives what it printed, or throws what it complained of.
 * @param {string[]} args
 * @param {Variables} variables
 * @param {string} [input]
 */
export async function runQuietly(args, variables, input) {
  const wrangler = spawn(process.execPath, [WRANGLER, ...args], {
    // Out of reach of Ctrl-C, which would leave it unknown whether secrets were stored.
    ...(process.platform === "win32" ? { windowsHide: true } : { detached: true }),
    env: environment({ WRANGLER_LOG: "log", WRANGLER_LOG_SANITIZE: "true", ...variables }),
  });
  wrangler.stdin.end(input);
  const [output, errors, [status]] = await Promise.all([
    text(wrangler.stdout),
    text(wrangler.stderr),
    once(wrangler, "close"),
  ]);
  if (status === 0) return output;
  throw new Error(`wrangler says:\n${stripVTControlCharacters(errors).trim()}`);
}

/**
 * Each of wrangler's options with its values, since one `--var` may be followed by several.
 * @param {string[]} args
 */
export function optionsIn(args) {
  const { tokens } = parseArgs({
    args,
    options: { config: { type: "string", short: "c" }, env: { type: "string", short: "e" } },
    strict: false,
    tokens: true,
  });
  /** @type {Record<string, string[]>} */
  const options = {};
  /** @type {string[]} */
  let values = [];
  for (const token of tokens) {
    if (token.kind === "option") values = options[token.name] ??= [];
    if (token.kind !== "option-terminator" && token.value !== undefined) values.push(token.value);
  }
  return options;
}
