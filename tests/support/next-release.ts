import { cp, glob, readFile, rename, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";

/** Copies the site into `folder` as a later release would be: every hashed name differs. */
export async function nextRelease(folder) {
  await cp("public", folder, { recursive: true });
  const find = (pattern) => Array.fromAsync(glob(`${folder}/${pattern}`));
  const assets = await find("assets/**/*.*");
  const names = new Set(assets.map((path) => basename(path)));
  for (const path of assets) await rename(path, `${dirname(path)}/next-${basename(path)}`);
  for (const path of await find("**/*.{html,js}")) {
    const text = (await readFile(path, "utf8"))
      .replace(/[\w-]+\.\w+/g, (name) => (names.has(name) ? `next-${name}` : name))
      .replaceAll('"revision":"', '"revision":"next-');
    await writeFile(path, text);
  }
  return folder;
}
