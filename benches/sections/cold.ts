// A new workerd, until the first person in its first room has a snapshot.

import { median } from "../support/numbers.ts";
import { gatherAt } from "../support/party.ts";
import { progress, versus } from "../support/report.ts";
import { CONTENDERS, inTurns, noSamples, start, UNLIMITED } from "../support/servers.ts";

const ROUNDS = 24;

export async function cold() {
  const [fromLaunch, fromRequest] = [noSamples(), noSamples()];
  const turns = inTurns(CONTENDERS, ROUNDS);
  for (const [turn, who] of turns.entries()) {
    progress("launching", turn, turns.length);
    const launchedAt = performance.now();
    const server = await start[who](UNLIMITED);
    // A static file warms Miniflare's own routing and leaves the Worker cold.
    await (await fetch(`${server.url}/robots.txt`)).text();
    const askedAt = performance.now();
    const party = await gatherAt(who, server, 1, 0);
    fromLaunch[who].push(performance.now() - launchedAt);
    fromRequest[who].push(performance.now() - askedAt);
    party.leave();
    await server.stop();
  }
  return [
    versus("Cold start, from the first request, p50", fromRequest, median, 1.5),
    versus("Cold start, from launching workerd, p50", fromLaunch, median),
  ];
}
