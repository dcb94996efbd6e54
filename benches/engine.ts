// The engine module's CPU time in V8: `REVERSI_DATA=... node benches/engine.ts`, after a build.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import * as engine from "../build/engine/engine.js";

const TOURNAMENT_GAMES = 8;
const BEGINNERS_GAMES = 4;

const module = readFileSync("build/engine/engine_bg.wasm");
engine.initSync({ module });

function tournamentGames(): string[] {
  const all = readFileSync(`${process.env.REVERSI_DATA}/games.tsv`, "utf8").match(/\bf5\w+/g) ?? [];
  return all.filter((_, at) => at % (all.length / TOURNAMENT_GAMES) === 0);
}

function beginnersGame(seed: number, moves = ""): string {
  const square = JSON.parse(engine.chooseMove(moves, 1, seed));
  return square ? beginnersGame(seed, moves + square) : moves;
}

function cpuMs(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function report(name: string, times: number[]): void {
  times.sort((one, other) => one - other);
  const [median, most] = [times[times.length >> 1], times.at(-1)].map((ms) => ms?.toFixed(0));
  console.log(`${name}: ${median} ms median, ${most} ms at most, of ${times.length}`);
}

const plies = (moves: string): number[] => [...Array(moves.length / 2 + 1).keys()];
const seeds = [...Array(BEGINNERS_GAMES).keys()];
const games = [...tournamentGames(), ...seeds.map((seed) => beginnersGame(seed))];
const times: Record<string, number[]> = {
  "First answer": [],
  Refining: [],
  "Top level's move": [],
};
for (const moves of games) {
  let exact: boolean[] = [];
  const glance = (ply: number): boolean => JSON.parse(engine.glance(moves, ply)).exact;
  const refine = (ply: number): unknown => exact[ply] || engine.assess(moves, ply);
  times["First answer"].push(
    cpuMs(() => {
      exact = plies(moves).map(glance);
    }),
  );
  times.Refining.push(cpuMs(() => plies(moves).map(refine)));
  for (const ply of plies(moves).filter((ply) => ply % 3 === 0)) {
    times["Top level's move"].push(cpuMs(() => engine.chooseMove(moves.slice(0, 2 * ply), 12, 0)));
  }
}
for (const [name, list] of Object.entries(times)) report(name, list);
console.log(`The module: ${gzipSync(module, { level: 9 }).length} bytes gzipped`);
