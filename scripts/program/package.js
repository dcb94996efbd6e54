// The package that this program came in. An update replaces it, so nothing is written there.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** @param {string} path */
export const inPackage = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const manifest = JSON.parse(readFileSync(inPackage("package.json"), "utf8"));
