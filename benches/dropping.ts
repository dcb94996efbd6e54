// A hundred people behind one address play Sab khelo in workerd, with the limits on. Each is in the
// call, and loses their connection about once a minute. No sound is sent.
// `node benches/dropping.ts 2` plays the hour in half the time, and so at twice the rates.

import { setTimeout as sleep } from "node:timers/promises";
import { Client, newToken } from "../tests/support/client.ts";
import { probe } from "../tests/support/probe.ts";
import { PROBED, startServer } from "../tests/support/server.ts";
import { startRealtime } from "../tests/voice/realtime/server.ts";

const PEOPLE = 100;
const speed = Number(process.argv[2] ?? 1);
const seconds = (least, most) => (1000 * (least + Math.random() * (most - least))) / speed;
const endsAt = Date.now() + 3_600_000 / speed;

const realtime = await startRealtime();
const server = await startServer({ ...realtime.vars, RATE_LIMITS: "on" }, { wrappers: PROBED });
const room = await server.makeRoom();
const endings = new Map();
const refusals = [];
let connections = 0;

/** Whatever the board awaits from this person, if anything. */
function awaited({ id, table }) {
  const colour = ["kaala", "safed"].find((one) => table[one] === id);
  const { game, phase, moves, legal, turn, seats } = table;
  if (colour && phase === "ready" && !seats[colour].ready) return { type: "ready", game };
  if (colour !== turn) return undefined;
  const square = legal[Math.floor(Math.random() * legal.length)];
  return { type: "move", game, ply: moves.length / 2, square };
}

async function playUntil(client, until) {
  while (Date.now() < until && client.closeCode === null) {
    const wasAwaited = awaited(client);
    await sleep(wasAwaited ? Math.min(seconds(1, 11), until - Date.now()) : 250);
    const command = wasAwaited && awaited(client);
    if (command) client.send(command);
    for (const { type, reason, result } of client.messages.splice(0)) {
      if (type === "refused") refusals.push(reason);
      if (result) endings.set(result.game, result.reason);
    }
    if (command) await sleep(250);
  }
}

/** Tries again, as a page does. */
const join = (name, token) =>
  Client.join(room, name, { token }).catch(async ({ message }) => {
    refusals.push(message);
    await sleep(1000);
    return join(name, token);
  });

async function attend(_, index) {
  const token = newToken();
  await sleep(index * 200);
  for (let visit = 0; Date.now() < endsAt; visit++) {
    const client = await join(`Guest ${index}`, token);
    connections++;
    if (visit === 0 && index === 0) client.send({ type: "settings", everyone_plays: true });
    if (visit === 0) client.send({ type: "queue", join: true });
    client.send({ type: "voice_join", session: index, mic: false, resume: visit > 0 });
    await playUntil(client, Math.min(endsAt, Date.now() + seconds(10, 110)));
    client.socket.terminate();
    await sleep(seconds(1, 5));
  }
}

const counts = (all) =>
  Object.entries(Object.groupBy(all, String)).map(([one, { length }]) => `${length} ${one}`);

await Promise.all(Array.from({ length: PEOPLE }, attend));
const { put = 0, setAlarm = 0 } = (await probe(room)).calls;
console.log(`${connections} connections; ${put + setAlarm} rows for ${endings.size} games`);
console.log({ endings: counts(endings.values()), refusals: counts(refusals) });
await server.stop();
await realtime.stop();
