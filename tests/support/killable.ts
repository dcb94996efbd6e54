// A server in a process group of its own, to be paused, or killed outright and started again on the same
// storage and address.

import { fork } from "node:child_process";
import { once } from "node:events";
import { startProxy } from "./proxy.ts";

export async function launch(vars, folder) {
  const script = "tests/support/serve.ts";
  const child = fork(script, [JSON.stringify(vars), folder], {
    detached: true,
    execArgv: [],
    // A killed server cannot clear its temporary files away.
    env: { ...process.env, TMPDIR: folder },
  });
  const [url] = await once(child, "message");
  const kill = async () => {
    process.kill(-child.pid, "SIGKILL");
    await once(child, "exit");
  };
  return { url, kill, signal: (name) => process.kill(-child.pid, name) };
}

export async function startKillableServer(vars, folder) {
  let server = await launch(vars, folder);
  const proxy = await startProxy(server.url);
  return {
    url: proxy.url,
    async killAndRestart() {
      await server.kill();
      server = await launch(vars, folder);
      proxy.restore(server.url);
    },
    async stop() {
      proxy.stop();
      await server.kill();
    },
  };
}
