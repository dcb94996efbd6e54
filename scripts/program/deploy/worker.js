// The Worker at Cloudflare, by way of wrangler: uploading it, its secrets and its account.

import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInTerminal, runQuietly } from "../wrangler.js";

/**
 * @typedef {{name: string, version: string, links: string[]}} Worker
 * @typedef {ReturnType<typeof import("./arguments.js").readArguments>} Arguments
 * @typedef {ReturnType<typeof secretsOf>} Secrets
 */

/**
 * Runs `wrangler deploy` in the owner's terminal. A dry run or a failure has no `worker`.
 * @param {string[]} args
 * @returns {Promise<{status: number, worker?: Worker}>}
 */
export async function upload(args) {
  const scratch = mkdtempSync(join(tmpdir(), "palat-do-"));
  const path = process.env.WRANGLER_OUTPUT_FILE_PATH || join(scratch, "output.json");
  const records = () => (existsSync(path) ? readFileSync(path, "utf8") : "");
  const earlier = records().length;
  const status = await runInTerminal(["deploy", ...args], { WRANGLER_OUTPUT_FILE_PATH: path });
  const lines = records().slice(earlier).split("\n").filter(Boolean);
  rmSync(scratch, { recursive: true });
  const record = lines.map((line) => JSON.parse(line)).find(({ type }) => type === "deploy");
  if (status !== 0 || !record?.targets) return { status };
  const { worker_name: name, version_id: version, targets } = record;
  return { status, worker: { name, version, links: linksIn(targets) } };
}

/**
 * The addresses among wrangler's targets, with the owner's own domains first.
 * @param {string[]} targets
 */
export function linksIn(targets) {
  const domains = targets.flatMap((target) => target.match(/^\S+(?= \(custom domain)/) ?? []);
  const given = targets.filter((target) => target.startsWith("https://"));
  return [...domains.map((domain) => `https://${domain}`), ...given];
}

/**
 * Runs a wrangler command on the Worker that was uploaded.
 * @param {Worker} worker
 * @param {Arguments} args
 * @param {string[]} command
 * @param {{account?: string, input?: string}} [options]
 */
function runOn({ name }, { shared, env }, command, { account, input } = {}) {
  const variables = {
    // Given `--env`, the secret commands would add it to the name, which `deploy` does not.
    ...(env && { CLOUDFLARE_ENV: env }),
    ...(account && { CLOUDFLARE_ACCOUNT_ID: account }),
  };
  return runQuietly([...command, "--name", name, ...shared], variables, input);
}

/**
 * @param {Worker} worker
 * @param {Arguments} args
 */
export function secretsOf(worker, args) {
  return {
    /** Their names. */
    async list() {
      /** @type {{name: string}[]} */
      const secrets = JSON.parse(await runOn(worker, args, ["secret", "list", "--format=json"]));
      return secrets.map(({ name }) => name);
    },

    /**
     * Stores all or none, by way of a pipe. A null deletes that secret.
     * @param {Record<string, string | null>} values
     */
    async store(values) {
      await runOn(worker, args, ["secret", "bulk"], { input: JSON.stringify(values) });
    },
  };
}

/**
 * The id of the Worker's account. Where none is named, wrangler chooses one and does not report
 * which, so this looks for the account that has the version just uploaded.
 * @param {Worker} worker
 * @param {Arguments} args
 * @returns {Promise<string>}
 */
export async function accountOf(worker, args) {
  const named = args.accountId || process.env.CLOUDFLARE_ACCOUNT_ID;
  if (named) return named;
  // `whoami` refuses a profile, and lists the accounts of the active one.
  const shared = args.shared.filter((option) => !option.startsWith("--profile="));
  const { accounts } = JSON.parse(await runQuietly(["whoami", "--json", ...shared], {}));
  for (const { id } of accounts) {
    const viewing = runOn(worker, args, ["versions", "view", worker.version, "--json"], {
      account: id,
    });
    if (await viewing.catch(() => false)) return id;
  }
  throw new Error("name it in palat-do.toml, as account_id.");
}
