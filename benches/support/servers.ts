// The contenders, each in a workerd of its own with the same configuration.

import { execFileSync } from "node:child_process";
import { build } from "esbuild";
import { startServer } from "../../tests/support/server.ts";

export { UNHURRIED } from "../../tests/support/fixtures.ts";
export const UNLIMITED = { RATE_LIMITS: "off" };

/** Bundles a contender that is written in JavaScript, and returns the function that starts it. */
async function inJavaScript(name) {
  const path = `build/peer/${name}.js`;
  await build({
    entryPoints: [`benches/peer/${name}.js`],
    outfile: path,
    bundle: true,
    minify: true,
    format: "esm",
    external: ["cloudflare:*"],
  });
  return (vars) => startServer(vars, { worker: { modules: [{ type: "ESModule", path }] } });
}

export const start = {
  ours: (vars) => startServer(vars),
  peer: await inJavaScript("worker"),
  floor: await inJavaScript("floor"),
};

export const CONTENDERS = Object.keys(start);
export const noSamples = () => Object.fromEntries(CONTENDERS.map((who) => [who, []]));

/** Who goes in each of so many rounds: A B C, B C A and so on, so that drift favours none. */
export function inTurns(contenders, rounds) {
  const round = (_, number) =>
    contenders.map((_, at) => contenders[(at + number) % contenders.length]);
  return Array.from({ length: rounds }, round).flat();
}

/** Resident memory of the workerd that this process is running. */
export function workerdMegabytes() {
  const lines = execFileSync("ps", ["-A", "-o", "ppid=,rss=,comm="], { encoding: "utf8" });
  const [, kibibytes] = lines.match(new RegExp(`^ *${process.pid} +(\\d+) .*workerd$`, "m"));
  return (kibibytes * 1024) / 1e6;
}
