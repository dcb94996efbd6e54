// What wrangler.toml means to Miniflare. Loading wrangler takes two seconds, which every process
// that starts a server would pay, so its answer is kept in `build`.

import { hash } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";

export async function readWorkerOptions() {
  // The answer holds absolute paths, and depends on wrangler's version.
  const inputs = [process.cwd(), readFileSync("wrangler.toml"), readFileSync("package.json")];
  const path = `build/worker-options-${hash("sha1", inputs.join())}.json`;
  if (!existsSync(path)) {
    const { unstable_getMiniflareWorkerOptions } = await import("wrangler");
    const { workerOptions } = unstable_getMiniflareWorkerOptions("wrangler.toml");
    // Renamed into place, so that another process never reads half of it.
    writeFileSync(`${path}.${process.pid}`, JSON.stringify(workerOptions));
    renameSync(`${path}.${process.pid}`, path);
  }
  return JSON.parse(readFileSync(path, "utf8"));
}
