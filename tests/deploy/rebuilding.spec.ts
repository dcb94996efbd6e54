// What `wireit` in package.json builds again after a change, in a copy whose steps only log.

import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";

const FROM_RUST = ["build:engine", "build:page", "build:worker"];
const EVERYTHING = [...FROM_RUST, "build:words"].sort();

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
test("a changed source or build script rebuilds what is made from it", ({}, { outputDir }) => {
  const project = JSON.parse(readFileSync("package.json", "utf8"));
  for (const name of EVERYTHING) project.wireit[name].command = `echo ${name} >>log`;
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(join(outputDir, "package.json"), JSON.stringify(project));

  function builtAfterChanging(file) {
    const [path, log] = [join(outputDir, file), join(outputDir, "log")];
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, "changed");
    writeFileSync(log, "");
    execFileSync("npm", ["run", "--silent", "build:outdated"], { cwd: outputDir });
    return readFileSync(log, "utf8").split("\n").filter(Boolean).sort();
  }

  for (const [file, built] of [
    ["package-lock.json", EVERYTHING],
    ["Cargo.lock", FROM_RUST],
    ["README.md", []],
    ["scripts/build.sh", FROM_RUST],
    ["scripts/tools.sh", FROM_RUST],
    ["scripts/bindgen/main.rs", FROM_RUST],
    ["scripts/build-worker.sh", ["build:page", "build:worker"]],
    ["src/room/mod.rs", ["build:worker"]],
    ["src/web/app/main.tsx", ["build:page"]],
    ["src/web/words/en.po", ["build:page", "build:words"]],
    ["vite.config.ts", ["build:page"]],
  ]) {
    expect(builtAfterChanging(file), file).toEqual(built);
  }
});
