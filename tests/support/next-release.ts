import { cp, glob, readFile, rename, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";

/** Copies the site into `folder` as a later release would be: its version and hashed names differ. */
export async function nextRelease(folder) {
  await cp("public", folder, { recursive: true });
  const find = (pattern) => Array.fromAsync(glob(`${folder}/${pattern}`));
  const assets = await find("assets/**/*.*");
  const names = new Set(assets.map((path) => basename(path)));
  for (const path of assets) await rename(path, `${dirname(path)}/next-${basename(path)}`);
  const version = await readFile("public/version.txt", "utf8");
  for (const path of await find("**/*.{html,js,txt}")) {
    const text = (await readFile(path, "utf8"))
      .replace(/[\w-]+\.\w+/g, (name) => (names.has(name) ? `next-${name}` : name))
      .replace(version, `next-${version}`)
      .replaceAll('"revision":"', '"revision":"next-');
    await writeFile(path, text);
  }
  return folder;
}
