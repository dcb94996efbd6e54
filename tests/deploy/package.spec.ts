// The packed tarball, installed in an empty folder and run with nothing but Node on PATH.

import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { Client } from "../support/client.ts";
import { makeRoom } from "../support/server.ts";
import { ACCOUNTS } from "./cloudflare.ts";
import { test as base, expect, serveDeployment } from "./running.ts";

const { version, dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/** In place of the registry's copies, so that nothing leaves loopback. */
const DEPENDENCIES = Object.keys(dependencies).map((name) => resolve("node_modules", name));

const npm = (cwd, ...args) =>
  execFileSync("npm", [...args, "--offline", "--ignore-scripts"], { cwd, stdio: "pipe" });

function pack(source, destination) {
  const [{ filename }] = JSON.parse(
    npm(source, "pack", "--json", "--pack-destination", destination),
  );
  return join(destination, filename);
}

const test = base.extend({
  owner: async ({ home, run }, use) => {
    const [folder, bin] = [join(home, "khel"), join(home, "bin")];
    for (const path of [folder, bin]) mkdirSync(path);
    symlinkSync(process.execPath, join(bin, "node"));
    const install = (tarball) => npm(folder, "install", "--prefix=.", tarball, ...DEPENDENCIES);
    const tarball = pack(".", home);
    install(tarball);

    /** Installs a later release, which has a binding that this one lacks. */
    function update() {
      execFileSync("tar", ["-xzf", tarball], { cwd: home });
      const next = join(home, "package");
      npm(next, "version", "major", "--no-git-tag-version");
      appendFileSync(join(next, "wrangler.toml"), '[version_metadata]\nbinding = "LATER"\n');
      install(pack(next, home));
    }
    const program = join(folder, "node_modules/.bin/palat-do");
    await use({
      folder,
      update,
      settings: join(folder, "palat-do.toml"),
      type: (...args) => run([program, ...args], { PATH: bin }, folder),
    });
  },
});

async function start(owner) {
  const server = owner.type("start", "--port", "0", "--inspector-port", "0");
  const [, url] = await server.shows(/Ready on (http:\/\/127\.0\.0\.1:\d+)/);
  return { url, stop: server.stop };
}

test("it says its version and its commands, and names a mistake in either or in the settings", async ({
  owner,
}) => {
  async function outcome(...args) {
    const run = owner.type(...args);
    return `${await run.ended} ${run.shown}`;
  }
  expect(await outcome("--version")).toBe(`0 ${version}\n`);
  for (const args of [[], ["--help"], ["deploy", "--help"]]) {
    expect(await outcome(...args)).toMatch(/^0 .*palat-do start.*palat-do deploy.*--private/s);
  }
  expect(await outcome("strat")).toMatch(/^1 ✗ There is no command "strat".*palat-do start/s);
  expect(readdirSync(owner.folder)).not.toContain("palat-do.toml");

  for (const [settings, cause] of [
    ["name = khel", /^1 ✗ .*palat-do\.toml cannot be read.*name = khel/s],
    ["MOVE_MS = 9000", /^1 ✗ palat-do\.toml cannot set MOVE_MS.*under \[vars\]/],
    ['[[migrations]]\ntag = "v1"', /^1 ✗ palat-do\.toml cannot set migrations/],
    ['\ufeff[vars]\r\nname = "khel"\r\n', /^1 ✗ .*name must come before \[vars\]/],
  ]) {
    writeFileSync(owner.settings, settings);
    expect(await outcome("start"), settings).toMatch(cause);
  }
});

test("a room made at home is still there after an update", async ({ owner }) => {
  writeFileSync(
    owner.settings,
    'routes = [{ pattern = "khel.family.test", custom_domain = true }]',
  );
  const first = await start(owner);
  const page = await (await fetch(first.url)).text();
  expect(page).toContain(`content="${first.url}/preview.png"`);
  const room = await makeRoom(first.url);
  await (await Client.join(room, "Asha")).close();
  await first.stop();
  await expect(fetch(first.url)).rejects.toThrow();

  owner.update();
  const second = await start(owner);
  const ravi = await Client.join({ ...room, url: second.url }, "Ravi");
  expect(ravi.room.people.map(({ name }) => name)).toEqual(["Asha", "Ravi"]);
  await ravi.close();
});

test("a deploy has the owner's settings, and the bindings of the latest release", async ({
  cloudflare,
  owner,
}) => {
  expect(await owner.type("wrangler", "--version").ended).toBe(0);
  const everyExample = readFileSync(owner.settings, "utf8").replace(/^# (?=\w+ = )/gm, "");
  writeFileSync(
    owner.settings,
    everyExample
      .replace('"palat-do"', '"khel"')
      .replace('""', `"${ACCOUNTS[1]}"`)
      .replace("example.com", "family.test"),
  );
  owner.update();
  serveDeployment(cloudflare, ACCOUNTS[1], "khel");

  const deploy = owner.type("deploy");
  expect(await deploy.ended, deploy.shown).toBe(0);
  expect(deploy.shown).toContain("is at https://khel.family.test and https://khel.family.workers");
  expect(deploy.shown).toContain("To set it up: palat-do deploy --voice");
  expect(cloudflare.workers.get(`${ACCOUNTS[1]}/khel`).domains).toEqual(["khel.family.test"]);
  const { bindings } = cloudflare.versions.at(-1);
  expect(bindings).toContainEqual(expect.objectContaining({ name: "MOVE_MS", json: 20000 }));
  expect(bindings.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["ASSETS", "ROOMS", "STUN_URLS", "LATER"]),
  );
});

test("unpacked, it has npm's commands as a checkout does", async ({ home, run }) => {
  execFileSync("tar", ["-xzf", pack(".", home)], { cwd: home });
  const unpacked = join(home, "package");
  for (const [at, name] of Object.keys(dependencies).entries()) {
    const link = join(unpacked, "node_modules", name);
    mkdirSync(join(link, ".."), { recursive: true });
    symlinkSync(DEPENDENCIES[at], link);
  }
  const command = ["npm", "run", "deploy", "--", "--dry-run"];
  const deploy = run(command, { npm_config_offline: "true" }, unpacked);
  expect(await deploy.ended, deploy.shown).toBe(0);
  expect(deploy.shown).toContain("env.ROOMS");
});
