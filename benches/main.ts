// npm run bench [-- SECTION...]. docs/performance.md explains the method.

import { costs } from "./costs.ts";
import { cold } from "./sections/cold.ts";
import { counts } from "./sections/counts.ts";
import { endurance, turnover } from "./sections/endurance.ts";
import { evening } from "./sections/evening.ts";
import { load } from "./sections/load.ts";
import { loading } from "./sections/loading.ts";
import { moves, waking } from "./sections/moves.ts";
import { pairing } from "./sections/pairing.ts";
import { recovery } from "./sections/recovery.ts";
import { tapping } from "./sections/tapping.ts";
import { voice } from "./sections/voice.ts";
import { table } from "./support/report.ts";

const SECTIONS = {
  moves,
  cold,
  loading,
  counts,
  voice,
  waking,
  evening,
  pairing,
  recovery,
  tapping,
  load,
  endurance,
  turnover,
};
const SECTION_MINUTES = 20;

function giveUp(reason) {
  console.error(`✗ ${reason}`);
  process.exit(1);
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = chosen.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) giveUp(`No section "${unknown}". There are: ${Object.keys(SECTIONS).join(", ")}.`);

for (const [at, name] of chosen.entries()) {
  const seconds = Math.round(process.uptime());
  console.error(`▸ ${name} (${at + 1} of ${chosen.length}, at ${seconds} s)`.padEnd(60));
  const overdue = () => giveUp(`"${name}" took more than ${SECTION_MINUTES} minutes.`);
  const timer = setTimeout(overdue, SECTION_MINUTES * 60_000);
  const rows = await SECTIONS[name]();
  clearTimeout(timer);
  console.log(`${table(rows)}\n`);
  if (name === "counts") console.log(`${costs(rows)}\n`);
}
