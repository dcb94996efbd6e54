// A section returns rows. `holds` is left out of a row that has no target.

export const figure = (value, digits = 3) =>
  value.toLocaleString(
    "en",
    value < 1000 ? { maximumSignificantDigits: digits } : { maximumFractionDigits: 0 },
  );

/** A row that sets a statistic of our samples against the same of the peer's, and any floor's. */
export function versus(what, samples, statistic, mostRatio, unit = "ms") {
  const of = (who) => samples[who] && statistic(samples[who]);
  const [ours, peer, floor] = ["ours", "peer", "floor"].map(of);
  const row = { what, unit, ours, peer, floor };
  return mostRatio
    ? { ...row, target: `ratio ≤ ${mostRatio}`, holds: ours / peer <= mostRatio }
    : row;
}

export const atMost = (what, ours, most, unit = "") => ({
  what,
  unit,
  ours,
  target: `≤ ${most}`,
  holds: ours <= most,
});

export function markdown(heading, lines) {
  const widths = heading.map((_, at) => Math.max(...[heading, ...lines].map((l) => l[at].length)));
  const rule = widths.map((width) => "-".repeat(width));
  const draw = (cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(" | ")} |`;
  return [heading, rule, ...lines].map(draw).join("\n");
}

export function table(rows) {
  const line = ({ what, unit = "", ours, peer, floor, target = "", holds }) => [
    what,
    `${figure(ours)} ${unit}`.trim(),
    peer ? `${figure(peer)} ${unit}` : "",
    floor ? `${figure(floor)} ${unit}` : "",
    peer ? (ours / peer).toFixed(2) : "",
    target,
    holds === undefined ? "" : holds ? "yes" : "NO",
  ];
  return markdown(
    ["What", "Palat Do", "Peer", "Floor", "Ratio", "Target", "Holds"],
    rows.map(line),
  );
}

/** One line that rewrites itself, or nothing when the output is not a terminal. */
export function progress(doing, done, of) {
  if (!process.stderr.isTTY) return;
  const bar = "█".repeat(Math.round((20 * done) / of)).padEnd(20, "░");
  process.stderr.write(`\x1b[2K  ${bar} ${doing}\r`);
}
