// Everything that is asked of wrangler, which alone holds the owner's login.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { stripVTControlCharacters } from "node:util";

/**
 * Lends `use` the path of a file that is deleted afterwards.
 * @template T
 * @param {(path: string) => Promise<T>} use
 */
async function withScratchFile(use) {
  const folder = mkdtempSync(join(tmpdir(), "palat-do-"));
  try {
    return await use(join(folder, "wrangler.log"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * Runs `wrangler deploy` in the owner's terminal. A dry run or a failure has no `deployed`.
 * @param {string[]} args
 * @returns {Promise<{status: number, deployed?: {worker: string, links: string[]}}>}
 */
export function upload(args) {
  return withScratchFile(async (scratch) => {
    const path = process.env.WRANGLER_OUTPUT_FILE_PATH || scratch;
    const records = () => (existsSync(path) ? readFileSync(path, "utf8") : "");
    const earlier = records().length;
    const env = { ...process.env, WRANGLER_OUTPUT_FILE_PATH: path };
    const wrangler = spawn("wrangler", ["deploy", ...args], { stdio: "inherit", env });
    const stop = () => wrangler.kill();
    process.on("SIGINT", stop).on("SIGTERM", stop);
    const [status] = await once(wrangler, "close");
    process.off("SIGINT", stop).off("SIGTERM", stop);
    const lines = records().slice(earlier).split("\n").filter(Boolean);
    const record = lines.map((line) => JSON.parse(line)).find(({ type }) => type === "deploy");
    if (status !== 0 || !record?.targets) return { status: status ?? 1 };
    return { status, deployed: { worker: record.worker_name, links: linksIn(record.targets) } };
  });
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
 * @param {string[]} args
 * @param {Record<string, string | undefined>} env
 * @param {string} [input]
 */
async function runQuietly(args, env, input) {
  // Detached, so that Ctrl-C cannot leave it unknown whether secrets were stored.
  const wrangler = spawn("wrangler", args, {
    detached: true,
    env: { ...process.env, WRANGLER_LOG: "log", WRANGLER_LOG_SANITIZE: "true", ...env },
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
 * The secrets of a deployed Worker.
 * @param {string} worker
 * @param {{shared: string[], env?: string}} args
 */
export function secretsOf(worker, { shared, env }) {
  const target = ["--name", worker, ...shared];
  // Given `--env`, the secret commands would add it to the name, which `deploy` does not.
  const chosen = { CLOUDFLARE_ENV: env ?? process.env.CLOUDFLARE_ENV };
  return {
    /**
     * Their names, and the API address of the Worker's account. Wrangler chooses the account from
     * flags, files, variables and a remembered answer, and only its log says which it took.
     * @returns {Promise<{names: string[], account: string}>}
     */
    list: () =>
      withScratchFile(async (log) => {
        const logged = { ...chosen, WRANGLER_LOG_PATH: log, WRANGLER_WRITE_LOGS: "true" };
        const output = await runQuietly(["secret", "list", ...target], logged);
        const account = readFileSync(log, "utf8").match(/http\S+\/accounts\/\w+(?=\/workers\/)/);
        if (!account) throw new Error("wrangler did not say which account it used.");
        /** @type {{name: string}[]} */
        const secrets = JSON.parse(output.slice(output.search(/^\[/m)));
        return { names: secrets.map(({ name }) => name), account: account[0] };
      }),

    /**
     * Stores all or none, by way of a pipe. A null deletes that secret.
     * @param {Record<string, string | null>} values
     */
    async store(values) {
      await runQuietly(["secret", "bulk", ...target], chosen, JSON.stringify(values));
    },
  };
}

/** @typedef {ReturnType<typeof secretsOf>} Secrets */
