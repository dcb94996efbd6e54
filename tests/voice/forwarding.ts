// A server whose voice goes through the stand-in for Cloudflare's forwarding server.

import { UNHURRIED } from "../support/fixtures.ts";
import { startServer } from "../support/server.ts";
import { LightMember } from "./light-member.ts";
import { startRealtime } from "./realtime/server.ts";

/** How long the stand-in keeps a track that sends nothing, in place of 30 seconds. */
export const SILENT_MS = 4000;

async function withService(times, use) {
  const realtime = await startRealtime(times);
  const server = await startServer({ ...UNHURRIED, ...realtime.vars });
  await use({ realtime, server });
  await server.stop();
  realtime.stop();
}

export const forwarding = {
  silentMs: [SILENT_MS, { scope: "worker", option: true }],
  service: [({ silentMs }, use) => withService({ silentMs }, use), { scope: "worker" }],
  server: ({ service }, use) => use(service.server),
  realtime: async ({ service: { realtime } }, use) => {
    realtime.calls.length = 0;
    await use(realtime);
    realtime.heal();
  },
  /** `await light("Asha")` is in voice, with its microphone off. */
  light: async ({ room }, use) => {
    const members = [];
    await use(async (name) => {
      const member = await LightMember.join(room, name);
      members.push(member);
      return member;
    });
    for (const member of members) member.close();
  },
};

/** For a test that counts requests or log lines, to which earlier rooms' late cuts would add. */
// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
export const ownForwarding = { ...forwarding, service: ({}, use) => withService({}, use) };
