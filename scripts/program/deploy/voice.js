// Whether to set voice up, and the conversation about it.

import { existsSync } from "node:fs";
import { rememberNo } from "./questions.js";
import { FORWARDING_APP, TokenRefused, TURN_KEY } from "./realtime.js";
import { adviceOn, askUnseen, tokenIn } from "./token.js";
import { setUpVoice } from "./voice-set-up.js";

/**
 * @typedef {object} Offer
 * @property {string} worker
 * @property {Record<string, string>} vars
 * @property {import("./worker.js").Secrets} secrets
 * @property {() => Promise<string>} findAccount
 * @property {boolean} [wanted] True for `--voice` and false for `--no-voice`.
 * @property {string} [token] From VOICE_SETUP_TOKEN.
 * @property {boolean} hasTerminal
 * @property {string} skippedFile Exists once the owner has said no.
 * @property {(line: string) => void} say
 * @property {typeof askUnseen} [ask]
 *
 * @typedef {Omit<import("./voice-set-up.js").Job, "token">} Job
 * @typedef {"done" | "skipped" | "failed"} Outcome
 */

const COTURN = { idName: "COTURN_URLS", secretName: "COTURN_SECRET" };

/** @param {Job} job */
const instructions = (job) => `
Voice can be set up now, so that the whole room can talk on any network.
This makes a ${job.parts.map(({ title }) => title).join(" and a ")} in Cloudflare Realtime,
which is free up to 1,000 GB a month, though it may ask for a card on your account.
It needs an API token, once:

  1. Open https://dash.cloudflare.com/profile/api-tokens
  2. Choose Create Token, then Create Custom Token, and give it any name.
  3. Under Permissions, choose Account, Cloudflare Realtime, Edit.
     It may be listed as Cloudflare Calls, or as Calls Write.
  4. Under Account Resources, include all accounts, or just this one:
     ${job.accountId}
  5. Choose Continue to summary, then Create Token, and copy it.
`;

/**
 * `kind` is the voice that the Worker should now report, if its secrets could be listed.
 * @param {Offer} offer
 * @returns {Promise<{failed: boolean, kind?: import("./link.js").Voice}>}
 */
export async function offerVoice(offer) {
  const { vars, say } = offer;
  const listed = await offer.secrets.list().catch((error) => {
    say(`! Voice is left as it is, since the secrets could not be listed; ${error.message}`);
  });
  if (!listed) return { failed: offer.wanted ?? Boolean(offer.token) };

  const names = new Set([...listed, ...Object.keys(vars).filter((name) => vars[name])]);
  const parts = [];
  if (!names.has(FORWARDING_APP.secretName)) parts.push(FORWARDING_APP);
  if (!names.has(TURN_KEY.secretName) && !names.has(COTURN.secretName)) parts.push(TURN_KEY);

  const outcome = parts.length > 0 ? await decide(offer, parts) : "skipped";
  if (outcome === "done") {
    for (const { idName, secretName } of parts) names.add(idName).add(secretName);
    say("✓ Voice is set up. No copy of the token was kept, and you can delete it at Cloudflare.");
  }

  const [forwarded, ...relays] = [FORWARDING_APP, TURN_KEY, COTURN].map(
    ({ idName, secretName }) => {
      if (names.has(secretName) && !names.has(idName)) say(`! ${secretName} lacks its ${idName}.`);
      return names.has(secretName) && names.has(idName);
    },
  );
  return {
    failed: outcome === "failed",
    kind: { calls: forwarded ? "forwarded" : "direct", relay: relays.includes(true) },
  };
}

/** @type {(offer: Offer, parts: Job["parts"]) => Promise<Outcome>} */
async function decide(offer, parts) {
  const { wanted, hasTerminal, skippedFile, say } = offer;
  const token = offer.token?.trim();
  const isAskedFor = wanted ?? Boolean(token);
  const mayOffer = wanted === undefined && hasTerminal && !existsSync(skippedFile);
  if (!isAskedFor && !mayOffer) return "skipped";

  const accountId = await offer.findAccount().catch((error) => {
    say(`! Voice is left as it is, since the Worker's account is not known; ${error.message}`);
  });
  if (!accountId) return isAskedFor ? "failed" : "skipped";

  const job = { ...offer, parts, accountId };
  if (token) return (await attempt(token, job)) === "done" ? "done" : "failed";
  if (hasTerminal) return converse(offer, job);
  say(instructions(job));
  say("✗ There is no terminal to ask in, so put the token in VOICE_SETUP_TOKEN.");
  return "failed";
}

/** @type {(offer: Offer, job: Job) => Promise<Outcome>} */
async function converse({ skippedFile, say, ask = askUnseen }, job) {
  say(instructions(job));
  for (;;) {
    const pasted = await ask("Paste the token, or press Enter to skip:");
    if (pasted === undefined) {
      say("✗ Voice was not set up. You stopped it before anything was made.");
      return "failed";
    }
    if (/^(n|no|skip|)$/i.test(pasted.trim())) {
      rememberNo(skippedFile);
      say("▸ Skipped. You will not be asked again.");
      return "skipped";
    }
    const outcome = await attempt(pasted, job);
    if (outcome !== "refused") return outcome;
  }
}

/** @type {(pasted: string, job: Job) => Promise<"done" | "refused" | "failed">} */
async function attempt(pasted, job) {
  const stop = new AbortController();
  // npm passes a signal on, so one Ctrl-C can arrive twice.
  const interrupt = () => stop.abort(new Error("You stopped it."));
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  for (const signal of signals) process.on(signal, interrupt);
  let token;
  try {
    token = tokenIn(pasted);
    await setUpVoice({ ...job, token }, stop.signal);
    return "done";
  } catch (/** @type {any} */ error) {
    job.say(`✗ Voice was not set up. ${error.message}`);
    if (!(error instanceof TokenRefused)) return "failed";
    if (token) job.say(adviceOn(token, job.accountId));
    return "refused";
  } finally {
    for (const signal of signals) process.off(signal, interrupt);
  }
}
