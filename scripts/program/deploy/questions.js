// What the questions about voice and privacy have in common.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/**
 * Ctrl-C gives `undefined`.
 * @template T
 * @param {Promise<T>} answer
 */
export function unlessStopped(answer) {
  return answer.catch((error) => {
    if (error.name !== "ExitPromptError") throw error;
    return undefined;
  });
}

/**
 * A question is not asked again while its file exists.
 * @param {string} file
 */
export function rememberNo(file) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, "");
}

/**
 * What to type for another answer, in the way that the owner ran this deploy.
 * @param {string} option
 */
export function deployWith(option) {
  const script = process.env.npm_lifecycle_event;
  if (script === "deploy") return `npm run deploy -- ${option}`;
  return `${script ? "npx " : ""}palat-do deploy ${option}`;
}
