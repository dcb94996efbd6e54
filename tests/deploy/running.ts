// Runs the program as its owner does, in a home folder of their own and against the mock.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { startServer } from "../support/server.ts";
import { LOGIN } from "./cloudflare.ts";
import { test as base, expect } from "./support.ts";

export { expect };

export const test = base.extend({
  /** Where all that the program writes ends up. It is out of reach of the checkout's files. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  home: async ({}, use) => {
    const home = realpathSync(mkdtempSync(join(tmpdir(), "Asha का घर ")));
    await use(home);
    rmSync(home, { recursive: true, force: true });
  },
  run: async ({ cloudflare, home }, use) => {
    const runs = [];
    await use(([program, ...args], variables, cwd = home) => {
      const child = spawn(program, args, {
        cwd,
        env: {
          PATH: process.env.PATH,
          HOME: home,
          TMPDIR: home,
          NODE_OPTIONS: `--import ${pathToFileURL("tests/deploy/loopback-only.js")}`,
          NODE_COMPILE_CACHE: resolve("build/node-cache"),
          CLOUDFLARE_API_BASE_URL: `${cloudflare.url}/client/v4`,
          CLOUDFLARE_API_TOKEN: LOGIN,
          ...variables,
        },
      });
      const run = { shown: "", ended: once(child, "close").then(([status]) => status) };
      runs.push(run);
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding("utf8").on("data", (text) => {
          run.shown += text;
        });
      }
      run.shows = async (pattern) => {
        await expect.poll(() => run.shown, { timeout: 60_000, intervals: [50] }).toMatch(pattern);
        return run.shown.match(pattern);
      };
      run.answer = async (question, keys) => {
        await run.shows(question);
        child.stdin.write(keys);
      };
      run.stop = () => {
        child.kill();
        return run.ended;
      };
      return run;
    });
    await Promise.all(runs.map((run) => run.stop()));
  },
});

/** The deployment's link is answered by the built Worker, with what the mock was sent. */
export function serveDeployment(cloudflare, account, name) {
  cloudflare.on(new RegExp(`^GET /deployed/${name}/api/`), async (_usual, request) => {
    const { vars, secrets } = cloudflare.workers.get(`${account}/${name}`);
    const server = await startServer({ ...vars, ...secrets });
    const answer = await fetch(server.url + request.url.replace(`/deployed/${name}`, ""), {
      headers: { Authorization: request.headers.authorization ?? "" },
    });
    const text = await answer.text();
    await server.stop();
    return [answer.status, text];
  });
}
