// The two contenders, each in a workerd of its own with the same configuration.

import { execFileSync } from "node:child_process";
import { build } from "esbuild";
import { startServer } from "../../tests/support/server.ts";

export { UNHURRIED } from "../../tests/support/fixtures.ts";
export const UNLIMITED = { RATE_LIMITS: "off" };

const PEER = "build/peer.js";
await build({
  entryPoints: ["benches/peer/worker.js"],
  outfile: PEER,
  bundle: true,
  minify: true,
  format: "esm",
  external: ["cloudflare:*"],
});

export const start = {
  ours: (vars) => startServer(vars),
  peer: (vars) => startServer(vars, { worker: { modules: [{ type: "ESModule", path: PEER }] } }),
};

/** Who goes in each of so many rounds: A B B A and so on, so that drift favours neither. */
export function alternately(rounds) {
  const round = (_, number) => (number % 2 ? ["peer", "ours"] : ["ours", "peer"]);
  return Array.from({ length: rounds }, round).flat();
}

/** Resident memory of the workerd that this process is running. */
export function workerdMegabytes() {
  const lines = execFileSync("ps", ["-A", "-o", "ppid=,rss=,comm="], { encoding: "utf8" });
  const [, kibibytes] = lines.match(new RegExp(`^ *${process.pid} +(\\d+) .*workerd$`, "m"));
  return (kibibytes * 1024) / 1e6;
}
