// The last step: asks the deployment itself, and prints its link and its kind of voice.

import { keepAsking, request, waits } from "./http.js";
import { deployWith } from "./questions.js";

/** @typedef {{calls: "forwarded" | "direct", relay: boolean}} Voice */

/** @param {Voice} voice */
function describe({ calls, relay }) {
  const who =
    calls === "forwarded" ? "forwarded, for the whole room" : "direct calls, for a small group";
  const where = relay ? "with a relay for any network" : "with no relay, so some networks fail";
  const more = calls === "forwarded" && relay ? "" : `\n  To set it up: ${deployWith("--voice")}`;
  return `Voice: ${who}, ${where}.${more}`;
}

/**
 * False if the deployment answers with an error. No answer is only a warning, since a new address
 * can take minutes to work, and one behind a login never answers us.
 * @param {{links: string[], expected?: Voice, say: (line: string) => void}} deployment
 */
export async function checkDeployment({ links, expected, say }) {
  const [link, ...others] = links;
  if (!link) {
    say("! It is uploaded, but has no workers.dev address or custom domain to check it at.");
    if (expected) say(`  By its secrets alone: ${describe(expected)}`);
    return true;
  }
  say(`▸ Checking ${link}`);
  /** @param {any} voice */
  const isCurrent = (voice) =>
    expected ? voice?.calls === expected.calls && voice.relay === expected.relay : voice?.calls;
  // For some seconds the version before this one may answer.
  const answer = await keepAsking(
    () => request(`${link}/api/voice`),
    ({ json }) => isCurrent(json),
    waits.linkMs,
  );

  if (answer.ok && answer.json?.calls) {
    say(`\n✓ Palat Do is at ${[link, ...others].join(" and ")}\n  ${describe(answer.json)}`);
    if (!isCurrent(answer.json)) {
      say("! Its secrets say otherwise. They may take a minute more, or one was pasted wrongly.");
    }
    return true;
  }
  const isBroken = answer.status === 500;
  say(
    isBroken
      ? `\n✗ ${link} answers with an error: ${answer.text.slice(0, 300)}`
      : `\n! It is uploaded to ${link}, but checking that gave ${answer.summary}.\n` +
          "  A new address can take a few minutes to work.",
  );
  if (expected) say(`  By its secrets alone: ${describe(expected)}`);
  return !isBroken;
}
