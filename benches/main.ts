// npm run bench [-- SECTION...]. docs/performance.md explains the method.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { chart } from "./chart.ts";
import { costs } from "./costs.ts";
import { cold } from "./sections/cold.ts";
import { counts } from "./sections/counts.ts";
import { endurance } from "./sections/endurance.ts";
import { evening } from "./sections/evening.ts";
import { load } from "./sections/load.ts";
import { loading } from "./sections/loading.ts";
import { moves, waking } from "./sections/moves.ts";
import { recovery } from "./sections/recovery.ts";
import { tapping } from "./sections/tapping.ts";
import { voice } from "./sections/voice.ts";
import { table } from "./support/report.ts";

const SECTIONS = {
  moves,
  waking,
  evening,
  cold,
  load,
  counts,
  endurance,
  loading,
  tapping,
  recovery,
  voice,
};
const SECTION_MINUTES = 8;
const RESULTS = "build/bench.json";
const CHART = "build/performance.svg";

function giveUp(reason) {
  console.error(`✗ ${reason}`);
  process.exit(1);
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = chosen.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) giveUp(`No section "${unknown}". There are: ${Object.keys(SECTIONS).join(", ")}.`);

// Kept between runs, so that the chart can be drawn from sections that were run apart.
const results = existsSync(RESULTS) ? JSON.parse(readFileSync(RESULTS, "utf8")) : {};
for (const [at, name] of chosen.entries()) {
  const seconds = Math.round(process.uptime());
  console.error(`▸ ${name} (${at + 1} of ${chosen.length}, at ${seconds} s)`.padEnd(60));
  const overdue = () => giveUp(`"${name}" took more than ${SECTION_MINUTES} minutes.`);
  const timer = setTimeout(overdue, SECTION_MINUTES * 60_000);
  results[name] = await SECTIONS[name]();
  clearTimeout(timer);
  writeFileSync(RESULTS, JSON.stringify(results));
}

console.log(table(chosen.flatMap((name) => results[name])));
if (chosen.includes("counts")) console.log(`\n${costs(results.counts)}`);
const compared = ["moves", "waking", "cold", "load"];
if (compared.some((name) => chosen.includes(name)) && compared.every((name) => results[name])) {
  writeFileSync(CHART, chart(compared.flatMap((name) => results[name])));
  console.error(`▸ Drew ${CHART}`);
}
