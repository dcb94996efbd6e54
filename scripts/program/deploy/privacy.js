// Whether making a room needs the owner's link, and the conversation about it.

import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { confirm } from "@inquirer/prompts";
import { keepAsking, request, waits } from "./http.js";
import { deployWith, rememberNo, unlessStopped } from "./questions.js";

/**
 * @typedef {object} Offer
 * @property {Record<string, string>} vars
 * @property {import("./worker.js").Secrets} secrets
 * @property {string} [wanted] `--private`, `--public` or `--new-owner-link`.
 * @property {boolean} mayAsk
 * @property {string} declinedFile Exists once the owner has chosen a public deployment.
 * @property {(line: string) => void} say
 * @property {(message: string) => Promise<boolean | undefined>} [ask]
 *
 * @typedef {object} Outcome
 * @property {boolean} [failed]
 * @property {string} [key] One that has just been stored, and can never be read again.
 */

const SECRET = "OWNER_KEY";

const EXPLANATION = `
Anyone who learns this address can make rooms, and so use up your free plan's day.
In a private deployment, making a room needs a link that only you have.
Joining a room, practice and the lessons stay open to everyone.
`;

/** @type {(offer: Offer) => Promise<Outcome>} */
export async function offerPrivacy(offer) {
  const { vars, wanted, mayAsk, declinedFile, say } = offer;
  if (!wanted && (!mayAsk || existsSync(declinedFile))) return {};
  if (vars[SECRET]) {
    if (wanted) say(`✗ ${SECRET} is one of your variables. Take it out of them to use ${wanted}.`);
    return { failed: Boolean(wanted) };
  }
  try {
    return await decide(offer);
  } catch (/** @type {any} */ error) {
    say(`✗ Who can make rooms may not have changed; ${error.message}`);
    return { failed: true };
  }
}

/** @type {(offer: Offer) => Promise<Outcome>} */
async function decide({ secrets, wanted, declinedFile, say, ask = askYesOrNo }) {
  const isPrivate = (await secrets.list()).includes(SECRET);
  if (isPrivate && (!wanted || wanted === "--private")) {
    say(`▸ It stays private. If the owner's link is lost: ${deployWith("--new-owner-link")}`);
    return {};
  }
  if (!wanted) say(EXPLANATION);
  const makesPrivate = wanted ? wanted !== "--public" : await ask("Make it private?");
  if (makesPrivate === undefined) return {};
  if (makesPrivate) {
    const key = randomBytes(16).toString("hex");
    await secrets.store({ [SECRET]: key });
    return { key };
  }
  if (isPrivate) await secrets.store({ [SECRET]: null });
  rememberNo(declinedFile);
  say(`▸ Anyone can make a room. To change that: ${deployWith("--private")}`);
  return {};
}

/** @param {string} message */
const askYesOrNo = (message) => unlessStopped(confirm({ message, default: false }));

/**
 * Shows a new owner's link, and then tries it. It is shown first, since it cannot be shown again.
 * @param {Outcome & {link?: string, say: (line: string) => void}} deployment
 */
export async function checkPrivacy({ key, link, say }) {
  if (!key) return;
  say(`
  It is private. Open the owner's link once in each browser that should make rooms:

    ${link ?? "https://YOUR-ADDRESS"}/#owner=${key}

  Keep it, since it is shown only now. It is not an invitation: share a room's own link.`);
  if (!link) return;
  const answer = await keepAsking(
    () => request(`${link}/api/owner`, { bearer: key }),
    ({ json }) => json?.private,
    waits.linkMs,
  );
  if (!answer.json?.private) say("! The link does not work yet. It may take a few minutes more.");
}
