// Requests to services that may be slow, down or not ready yet.

import { setTimeout as sleep } from "node:timers/promises";

/** Tests shorten these. */
export const waits = {
  answerMs: 15_000,
  betweenTriesMs: 2000,
  newSecretMs: 90_000,
  linkMs: 45_000,
};

/**
 * Never throws: with no answer, `status` is 0. `summary` says what happened, for a message.
 * @param {string} url
 * @param {{method?: string, bearer?: string, body?: object}} [options]
 * @returns {Promise<{ok: boolean, status: number, summary: string, text: string, json?: any}>}
 */
export async function request(url, { method, bearer, body } = {}) {
  try {
    const response = await fetch(url, {
      method,
      headers: {
        ...(bearer && { Authorization: `Bearer ${bearer}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      redirect: "manual",
      signal: AbortSignal.timeout(waits.answerMs),
    });
    const { ok, status } = response;
    const text = await response.clone().text();
    const json = await response.json().catch(() => undefined);
    return { ok, status, summary: `status ${status}`, text, json };
  } catch (/** @type {any} */ error) {
    // The error's own message may quote a header.
    const summary = `no answer (${error.cause?.code ?? error.name})`;
    return { ok: false, status: 0, summary, text: "" };
  }
}

/**
 * Asks until an answer is good or the time is up, and gives the last answer.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {(answer: T) => boolean} isGood
 * @param {number} forMs
 * @param {AbortSignal} [signal]
 */
export async function keepAsking(ask, isGood, forMs, signal) {
  const deadline = Date.now() + forMs;
  for (;;) {
    signal?.throwIfAborted();
    const answer = await ask();
    if (isGood(answer) || Date.now() >= deadline) return answer;
    await sleep(waits.betweenTriesMs);
  }
}
