// Makes what voice lacks and stores its secrets: all of it, or none.

import { keepAsking, waits } from "./http.js";
import { realtimeAccount } from "./realtime.js";

/**
 * @typedef {import("./realtime.js").Part} Part
 * @typedef {object} Job
 * @property {Part[]} parts What the Worker has no secret for.
 * @property {string} worker
 * @property {string} accountId
 * @property {string} token
 * @property {Record<string, string>} vars
 * @property {import("./worker.js").Secrets} secrets
 * @property {(line: string) => void} say
 */

/** The Worker may be using what was made, so it must not be deleted. */
class OutcomeUnknown extends Error {}

/**
 * Throws an error that names the cause, and says what is left if anything is.
 * @param {Job} job
 * @param {AbortSignal} signal Heeded between requests, so that each one's outcome is known.
 */
export async function setUpVoice(job, signal) {
  const name = `Palat Do voice for ${job.worker}`;
  const account = realtimeAccount({ ...job, name });
  /** @type {Part[]} */
  const begun = [];
  try {
    /** @type {Record<string, string>} */
    const values = {};
    for (const part of job.parts) {
      // A secret is shown only once, so what a killed run left behind is of no use to anyone.
      if (await account.deleteAll(part)) job.say(`▸ Deleted an unused ${part.title}, "${name}"`);
      signal.throwIfAborted();
      job.say(`▸ Making the ${part.title}, and waiting until it works`);
      begun.push(part);
      const { id, secret } = await account.create(part);
      await waitUntilAccepted(part, () => part.tryOut(id, secret, job.vars), job, signal);
      Object.assign(values, { [part.idName]: id, [part.secretName]: secret });
    }
    signal.throwIfAborted();
    job.say(`▸ Storing ${Object.keys(values).join(", ")}`);
    await store(values, job.secrets);
  } catch (/** @type {any} */ error) {
    if (error instanceof OutcomeUnknown) throw error;
    /** @type {string[]} */
    const left = [];
    for (const part of begun) await account.deleteAll(part).catch(() => left.push(part.title));
    error.message += left.length
      ? `\nA ${left.join(" and a ")} named "${name}" may be left. The next set-up deletes what is.`
      : "\nNothing was left behind.";
    throw error;
  }
}

/**
 * A new secret takes a while to reach every server. Only a refusal that lasts counts against it:
 * this machine may be unable to reach a service that the Worker can.
 * @param {Part} part
 * @param {() => ReturnType<Part["tryOut"]>} tryOut
 * @param {Job} job
 * @param {AbortSignal} signal
 */
async function waitUntilAccepted({ title }, tryOut, { say }, signal) {
  const answer = await keepAsking(tryOut, ({ ok }) => ok, waits.newSecretMs, signal);
  if ([401, 403, 404].includes(answer.status)) {
    throw new Error(`Cloudflare Realtime does not accept the new ${title}: ${answer.summary}.`);
  }
  if (!answer.ok) say(`! The ${title} is kept, but could not be tried: ${answer.summary}.`);
}

/**
 * @param {Record<string, string>} values
 * @param {Job["secrets"]} secrets
 */
async function store(values, secrets) {
  try {
    await secrets.store(values);
  } catch (/** @type {any} */ error) {
    // It may be only the answer that was lost.
    const names = await secrets.list().catch(() => {
      const advice = "The next set-up keeps what was made if they were, and replaces it if not.";
      throw new OutcomeUnknown(`The secrets may not be stored; ${error.message}\n${advice}`);
    });
    if (Object.keys(values).every((name) => names.includes(name))) return;
    throw new Error(`The secrets could not be stored; ${error.message}`);
  }
}
