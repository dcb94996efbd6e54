#!/usr/bin/env node
// The `palat-do` program. It runs on what is built, and needs only Node: no shell, and no compiler.

import { manifest } from "./package.js";

const HELP = `Palat Do: ${manifest.description}

  palat-do start      Serve it on this computer, with no Cloudflare account
  palat-do deploy     Put it online, on Cloudflare's free plan, and print its address
  palat-do wrangler   Run any other command of Cloudflare's wrangler, such as tail
  palat-do --version

Options of start. Others go on to "wrangler dev".
  --port NUMBER       In place of 8787
  --ip 0.0.0.0        Let in the phones on your network

Options of deploy. Others go on to "wrangler deploy".
  --voice             Set up voice for the whole room; --no-voice leaves it alone
  --private           Make new rooms need the owner's link; --public undoes that
  --new-owner-link    Replace that link
  --dry-run           Stop short of uploading

Run it in the same folder each time. Your settings are there in palat-do.toml,
and this computer's rooms in .wrangler.`;

/** A local run contacts no STUN server, and its links do not lead to the owner's domain. */
const AT_HOME = ["--var", "STUN_URLS:", "--infer-origin-from-routes=false"];

/**
 * Each gives an exit status. They are loaded when asked for, so that help comes at once.
 * @type {Record<string, (args: string[]) => Promise<number>>}
 */
const COMMANDS = {
  start: (args) => passToWrangler(["dev", ...AT_HOME, ...args]),
  deploy: async (args) => (await import("./deploy/main.js")).deploy(args),
  wrangler: passToWrangler,
};

/** @param {string[]} args */
async function passToWrangler(args) {
  const { withSettings } = await import("./settings.js");
  const { runInTerminal } = await import("./wrangler.js");
  return runInTerminal(withSettings(args));
}

function requireNode() {
  const [oldest, present] = [manifest.engines.node.replace(">=", ""), process.versions.node];
  if (present.localeCompare(oldest, "en", { numeric: true }) < 0) {
    throw new Error(`This is Node ${present}. Install ${oldest} or later from https://nodejs.org`);
  }
}

/** @param {string[]} args */
async function main([command = "--help", ...args]) {
  const ours = command === "wrangler" ? [] : [command, ...args];
  if (command === "help" || ours.includes("--help") || ours.includes("-h")) {
    console.log(HELP);
    return 0;
  }
  if (command === "--version" || command === "-v") {
    console.log(manifest.version);
    return 0;
  }
  const run = Object.hasOwn(COMMANDS, command) && COMMANDS[command];
  if (!run) throw new Error(`There is no command "${command}".\n\n${HELP}`);
  requireNode();
  return run(args);
}

try {
  process.exit(await main(process.argv.slice(2)));
} catch (/** @type {any} */ error) {
  console.error(`✗ ${error.message}`);
  process.exit(1);
}
