// What the arguments mean to us. All but `OURS` are wrangler's.

import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseArgs } from "node:util";
import { unstable_readConfig } from "wrangler";

const ABOUT_VOICE = ["--voice", "--no-voice"];
const ABOUT_PRIVACY = ["--private", "--public", "--new-owner-link"];
const OURS = [...ABOUT_VOICE, ...ABOUT_PRIVACY];

/** These choose the configuration and the login, so every wrangler command needs them. */
const SHARED = ["config", "cwd", "env-file", "profile"];

/**
 * Each of wrangler's options with its values, since one `--var` may be followed by several.
 * @param {string[]} args
 */
function optionsIn(args) {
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

/** @param {string[]} args */
export function readArguments(args) {
  const forDeploy = args.filter((arg) => !OURS.includes(arg));
  const options = optionsIn(forDeploy);
  const [env] = options.env ?? [];
  /** @param {string} path */
  const locate = (path) => resolve(options.cwd?.[0] ?? ".", path);
  // With no `--config`, wrangler looks for one beside the script.
  const where = { config: options.config?.map(locate)[0], script: locate("index.js") };
  const config = unstable_readConfig({ ...where, env }, { hideWarnings: true });
  // The secret commands are not given `--env`, so they are told which files it would have read.
  if (env) {
    const files = [".env", ".env.local", `.env.${env}`, `.env.${env}.local`];
    options["env-file"] ??= files.map(locate).filter(existsSync);
  }
  /** @type {Record<string, any>} */
  const vars = { ...config.vars };
  for (const pair of options.var ?? []) {
    const [name = "", ...parts] = pair.split(":");
    vars[name] = parts.join(":");
  }
  const choice = args.findLast((arg) => ABOUT_VOICE.includes(arg));
  return {
    forDeploy,
    shared: SHARED.flatMap((name) => options[name]?.map((value) => `--${name}=${value}`) ?? []),
    env,
    folder: dirname(config.configPath ?? where.script),
    vars,
    compatibilityDate: config.compatibility_date,
    voice: choice === undefined ? undefined : choice === "--voice",
    privacy: args.findLast((arg) => ABOUT_PRIVACY.includes(arg)),
  };
}
