// What the arguments mean to us. All but `OURS` are wrangler's.

import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { unstable_readConfig } from "wrangler";
import { optionsIn } from "../wrangler.js";

const ABOUT_VOICE = ["--voice", "--no-voice"];
const ABOUT_PRIVACY = ["--private", "--public", "--new-owner-link"];
const OURS = [...ABOUT_VOICE, ...ABOUT_PRIVACY];

/** These choose the configuration and the login, so every wrangler command needs them. */
const SHARED = ["config", "cwd", "env-file", "profile"];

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
    accountId: config.account_id,
    folder: dirname(config.configPath ?? where.script),
    vars,
    compatibilityDate: config.compatibility_date,
    voice: choice === undefined ? undefined : choice === "--voice",
    privacy: args.findLast((arg) => ABOUT_PRIVACY.includes(arg)),
  };
}
