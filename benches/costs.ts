// What hosting costs, from the measured counts. docs/performance.md states the assumptions.

import { PING_EVERY_MS, SELDOM_PING_EVERY_MS } from "../src/web/wire/limits.ts";
import { figure, markdown } from "./support/report.ts";

export const PEOPLE = 6;
export const GAMES_A_VISIT = 5;
const GAME_MS = 360_000;
const MESSAGES_A_REQUEST = 20;
/** 128 MB, for an assumed 20 ms an event. */
const GB_SECONDS_AN_EVENT = 0.128 * 0.02;
const PAID_PLAN_DOLLARS = 5;

/** Free a day; on the paid plan, included a month and dollars for each million more. */
const PRICES = {
  "Rows written": { free: 1e5, included: 50e6, dollars: 1 },
  "Room requests": { free: 1e5, included: 1e6, dollars: 0.15 },
  "Room duration, GB-s": { free: 13_000, included: 400_000, dollars: 12.5 },
  "Worker requests": { free: 1e5, included: 10e6, dollars: 0.3 },
};

/** A game's use of each thing in PRICES, with its share of people coming and going. */
function useOfAGame(rows, messagesARequest = MESSAGES_A_REQUEST) {
  const measured = (id) => rows.find((row) => row.id === id).ours;
  const each = (key) => measured(`game.${key}`) + measured(`visit.${key}`) / GAMES_A_VISIT;
  // Making the room; then each person checks that it exists, and connects.
  const fetches = (1 + 2 * PEOPLE) / GAMES_A_VISIT;
  const pings = (2 * GAME_MS) / PING_EVERY_MS + ((PEOPLE - 2) * GAME_MS) / SELDOM_PING_EVERY_MS;
  return [
    each("rows"),
    fetches + each("alarms") + (each("messages") + pings) / messagesARequest,
    (fetches + each("alarms") + each("messages")) * GB_SECONDS_AN_EVENT,
    fetches + PEOPLE / GAMES_A_VISIT,
  ];
}

export function costs(rows) {
  const use = useOfAGame(rows);
  const lines = Object.entries(PRICES).map(([what, { free, included, dollars }], at) => {
    const bill = (gamesADay) => (Math.max(0, 30 * gamesADay * use[at] - included) * dollars) / 1e6;
    return { what, use: figure(use[at]), games: free / use[at], bills: [1e4, 1e6].map(bill) };
  });
  const total = (at) => lines.reduce((sum, { bills }) => sum + bills[at], PAID_PLAN_DOLLARS);
  const games = Math.min(...lines.map((line) => line.games));
  lines.push({ what: "In all, with the $5 plan", use: "", games, bills: [0, 1].map(total) });
  const money = (dollars) => `$${dollars < 100 ? dollars.toFixed(2) : figure(Math.round(dollars))}`;
  const [, requests] = useOfAGame(rows, 1);
  lines.push({
    what: "Room requests, if each message and ping counts as one",
    use: figure(requests),
    games: PRICES["Room requests"].free / requests,
    bills: [],
  });
  return markdown(
    ["What", "A game", "Free games a day", "A month at 10,000 a day", "At 1,000,000 a day"],
    lines.map(({ what, use, games, bills }) => [
      what,
      use,
      figure(games),
      ...[0, 1].map((at) => (bills.length ? money(bills[at]) : "")),
    ]),
  );
}
