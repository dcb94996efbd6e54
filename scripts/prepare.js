// npm runs this when it installs the package from Git, which must build it. It also runs it after
// every `npm install` in a checkout, which must not. Only the first has `npm_package_resolved`.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";

if (process.env.npm_package_resolved && existsSync("Cargo.toml")) {
  execFileSync("bash", ["scripts/build.sh"], { stdio: "inherit" });
}
