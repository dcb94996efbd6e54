// Many rooms of four at once, on the real clock and at a human pace.

import { setTimeout as sleep } from "node:timers/promises";
import { mean, median, percentile, thinkingTimes, times } from "../support/numbers.ts";
import { Party } from "../support/party.ts";
import { atMost, figure, progress, versus } from "../support/report.ts";
import { inTurns, start, UNLIMITED, workerdMegabytes } from "../support/servers.ts";

/** A p99 is set by a few stalls, so it takes long runs to tell two servers apart. */
const ROUNDS = 3;
const MEASURED_SECONDS = 60;
const ROOMS = 1000;
const OPENING_AT_ONCE = 4;
const LOST_AFTER_MS = 10_000;

const p99 = (ms) => percentile(ms, 99);

async function keepPlaying(party, seed, run) {
  const think = thinkingTimes(seed);
  const choose = ({ legal, moves }) => legal[(seed + moves.length) % legal.length];
  const stopped = () => sleep(think(), false, { signal: run.signal }).catch(() => true);
  while (!(await stopped())) {
    const measured = run.measuring;
    const lost = sleep(LOST_AFTER_MS, null, { ref: false });
    const ms = await Promise.race([party.move(choose).catch(() => null), lost]);
    if (ms === null) return void run.faults++;
    if (measured) run.samples.push(ms);
  }
}

async function runOnce(who) {
  const server = await start[who](UNLIMITED);
  const stop = new AbortController();
  const run = { signal: stop.signal, measuring: false, samples: [], faults: 0 };
  const [parties, playing] = [[], []];
  const open = async () => {
    for (let left = ROOMS / OPENING_AT_ONCE; left > 0; left--) {
      const party = await Party.gather(server, 4);
      await party.startGame();
      playing.push(keepPlaying(party, parties.push(party), run));
      progress(`${who}: opening ${ROOMS} rooms`, parties.length, ROOMS);
    }
  };
  await Promise.all(times(OPENING_AT_ONCE, open));
  run.measuring = true;
  for (let second = 0; second < MEASURED_SECONDS; second++) {
    progress(`${who}: playing in ${ROOMS} rooms`, second, MEASURED_SECONDS);
    await sleep(1000);
  }
  stop.abort();
  await Promise.all(playing);
  const megabytes = workerdMegabytes();
  await server.stop();
  for (const party of parties) party.leave();
  return { ...run, megabytes };
}

export async function load() {
  const [samples, memory] = [
    { ours: [], peer: [] },
    { ours: [], peer: [] },
  ];
  const faults = { ours: 0, peer: 0 };
  for (const who of inTurns(["ours", "peer"], ROUNDS)) {
    const run = await runOnce(who);
    console.error(`${who}: p99 of ${figure(p99(run.samples))} ms in ${run.samples.length} moves`);
    samples[who].push(...run.samples);
    memory[who].push(run.megabytes);
    faults[who] += run.faults;
  }
  if (faults.peer) console.error(`The peer lost ${faults.peer} moves, which are not timed.`);
  const what = `${figure(ROOMS)} rooms of 4`;
  return [
    versus(`${what}, p50`, samples, median),
    versus(`${what}, p99`, samples, p99, 1),
    versus(`${what}, memory`, memory, mean, 1, "MB"),
    atMost(`${what}, moves lost or screens wrong`, faults.ours, 0),
  ];
}
