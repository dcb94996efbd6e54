// The states of a room that `layout.spec.ts` walks. To add one, add a line.
//
// Each has the fields in which the room's notices differ from a game between Asha and Ravi. `me` is
// the reader, who is Asha if it is left out. `taps` are the ids of the buttons' sentences to tap then.
// With `isFresh` its game ends in front of the reader.
// The board must have one place and size in all that say `holdsBoard`.

import { ASHA, CALLED, NANI, person, RAVI, SETTINGS, tableNotice } from "../support/notices.ts";

const [DEV, TARA] = [4, 5];

const NAMES = [
  "Omprakash Chaturvedi",
  "ओमप्रकाश चतुर्वेदी",
  "Lakshmi Venkataraman",
  "लक्ष्मीनारायण श्रीवास्तव",
  "محمد عبد الرحمن",
  "மீனாட்சி சுந்தரம்",
  "వెంకట లక్ష్మీప్రసన్న",
  "শ্রীপর্ণা চট্টোপাধ্যায়",
];
const scored = { points: 1234, sitting_points: 45, wins: 12, games: 34 };
export const PEOPLE = NAMES.map((name, at) => person(at + 1, name, scored));
const crowd = (count) =>
  Array.from({ length: count }, (_, at) => person(at + 1, `${NAMES[at % NAMES.length]}`));

const EMPTY = { phase: "waiting", kaala: null, safed: null, turn: null, legal: [], ms_left: null };
const seats = (kaala, safed = {}) => ({ seats: { kaala, safed } });
const result = (reason, winner = "kaala") => ({
  game: 1,
  reason,
  winner,
  players: { kaala: ASHA, safed: RAVI },
  points: { kaala: 23, safed: 2 },
});
const ended = (reason, more) => ({
  ...CALLED,
  board: "k".repeat(44) + "s".repeat(20),
  moves: "f5",
  result: result(reason),
  ...more,
});
const ALL_HELP = { time: true, corners: 4, advice: true };
const MANY = { boards: 12, settings: { ...SETTINGS, everyone_plays: true } };
const slowGame = (more) => [{ ...tableNotice(), game: 999, accepted: true, ...more }];
const inTournament = (sitting, more) => ({
  ...MANY,
  people: PEOPLE.map((one) => ({ ...one, score: 3.5 })),
  queue: [NANI, DEV],
  sitting: { rounds: 8, minutes: 60, leads: true, ...sitting },
  ...more,
});
const ROUND = { round: 7, tournament_ms: 3_000_000 };
const BETWEEN_ROUNDS = inTournament({ ...ROUND, next_round_ms: 15_000 }, { boards: 0 });

const PLAN = { at: Date.now() + 59 * 60_000, coming: [ASHA, RAVI] };

const PODIUM = {
  places: PEOPLE.map(({ id }) => ({ person: id, place: id, points: 145 - id })),
  names: NAMES,
  honours: ["guesses", "flip", "comeback"].map((feat, at) => {
    const { id, name } = PEOPLE.at(-1 - at);
    return { feat, person: id, name, count: 12 };
  }),
  ended_at: 1_700_000_000_000,
};

export const STATES = {
  "host alone": { room: { people: PEOPLE.slice(0, 1) }, table: EMPTY },
  "guest alone": { me: NANI, room: { people: [PEOPLE[2]] }, table: EMPTY },
  "guest early": { me: NANI, room: { people: [PEOPLE[2]], plan: PLAN }, table: EMPTY },
  "saying I'll be there": {
    me: NANI,
    room: { people: PEOPLE.map((one) => ({ ...one, online: one.id === NANI })), plan: PLAN },
    table: EMPTY,
    taps: ["plan.illBeThere"],
  },
  "a time to meet": { room: { plan: PLAN }, table: EMPTY },
  "setting a time": { table: EMPTY, taps: ["menu.title", "host.panel", "plan.title"] },
  "same time next week": { you: { past_plan_at: 1_700_000_000_000 }, table: EMPTY },
  "calling everyone": {
    you: { may_call: true },
    table: EMPTY,
    taps: ["crowd.peopleAndScores", "invite.button", "calling.callEveryone"],
  },
  "nobody seated": { table: EMPTY },
  "host of a crowd": { room: { people: crowd(30) }, table: EMPTY },
  "one seated": { table: { ...EMPTY, safed: ASHA } },
  called: { table: CALLED },
  "called, with a question": { table: CALLED, you: { offered_boards: true } },
  ready: { table: { ...CALLED, ...seats({ ready: true }) } },
  "asked for time": {
    table: { ...CALLED, ...seats({}, { help: { time: true }, time_request: "asked" }) },
  },
  "given all help": { table: { ...CALLED, ...seats({ help: ALL_HELP }) } },
  "first move": { holdsBoard: true },
  "a tip": { holdsBoard: true, table: { moves: "f5d6c5f6" } },
  "their turn": {
    holdsBoard: true,
    me: RAVI,
    table: { moves: "f5d6c5" },
  },
  "a series": { table: { series: { kaala: 12, safed: 10 } } },
  "last timeout": { holdsBoard: true, table: seats({ timeouts: 2, streak: 2, app_moves: 2 }) },
  "opponent away": { holdsBoard: true, table: seats({}, { held_ms: 59_000 }) },
  "offered a draw": { table: { offer: "safed" } },
  "asked for a take-back": { table: { undo_asked: "safed" } },
  "asking for a pause": { table: { pause_asked: true } },
  paused: {
    table: { paused: true, pause_ms: 290_000, ms_left: null, ...seats({}, { held_ms: 9 }) },
  },
  "cheering in a pause": {
    me: NANI,
    table: { paused: true, pause_ms: 290_000, ms_left: null },
    taps: ["cheers.button"],
  },
  watching: { me: NANI, room: { people: PEOPLE.slice(0, 5) } },
  "tall names": { me: NANI, table: { kaala: 7, safed: 8 } },
  "watching among 100": { me: NANI, room: { people: crowd(100) } },
  "play stopped": { me: NANI, table: { forfeited: "safed", ms_left: null } },
  "second in line": { me: TARA, room: { queue: [DEV, TARA] }, table: { break_due: "kaala" } },
  won: { table: ended("count") },
  "lost on time": {
    me: RAVI,
    room: { queue: [DEV, RAVI] },
    table: ended("timeouts", { kaala: NANI, safed: ASHA }),
  },
  "back after a loss": {
    me: RAVI,
    you: { news: [{ game_ended: result("dropped") }] },
    table: ended("dropped", { ...EMPTY, safed: ASHA }),
  },
  "many boards": { room: MANY },
  "play again": {
    me: NANI,
    room: { ...MANY, queue: [NANI] },
    you: { rematch: { opponent: ASHA, ms_left: 90_000 } },
  },
  "the final": { me: NANI, room: { sitting: { stage: "final" } }, table: CALLED },
  "choosing a tournament": {
    table: EMPTY,
    taps: ["menu.title", "host.panel", "evening.way.tournament"],
  },
  "invited to enter": { me: TARA, room: inTournament(), table: EMPTY },
  "starting round 1": { room: inTournament(), table: EMPTY },
  "who has entered": { room: inTournament(), table: EMPTY, taps: ["tournament.title"] },
  "in a round": { room: inTournament(ROUND), table: { in_round: true, ms_total: 3000 } },
  "done with a round": { me: NANI, room: inTournament(ROUND) },
  "a bye": { me: NANI, room: inTournament({ ...ROUND, bye: NANI }) },
  "host between rounds": { room: BETWEEN_ROUNDS, table: ended("count", EMPTY) },
  "sitting out": { me: TARA, room: BETWEEN_ROUNDS, you: { news: ["sitting_out"] }, table: EMPTY },
  "calling a game off": {
    room: MANY,
    table: { calls_off: true },
    taps: ["menu.title", "table.resign"],
  },
  "people and scores": { room: { queue: [NANI, DEV, TARA] }, taps: ["crowd.peopleAndScores"] },
  invitation: { table: EMPTY, taps: ["crowd.peopleAndScores", "invite.button"] },
  "menu in a game": { taps: ["menu.title"] },
  "menu when called": { table: CALLED, taps: ["menu.title"] },
  resigning: { taps: ["menu.title", "table.resign"] },
  "giving a hand": { table: CALLED, taps: ["menu.title", "handicap.giveAHand"] },
  "host's panel": { table: EMPTY, taps: ["menu.title", "host.panel"] },
  result: { table: ended("resign"), taps: ["result.title"] },
  podium: { room: { sitting: { shows_podium: true } }, table: EMPTY, podium: PODIUM },
  "a slow turn": { table: EMPTY, slow: slowGame() },
  "a slow result": { table: EMPTY, you: { news: [{ slow_game_ended: 999 }] } },
  "slow games": { table: EMPTY, slow: slowGame(), taps: ["menu.title", "slow.games"] },
  "an overdue slow game": {
    table: EMPTY,
    slow: slowGame({ turn: "safed", overdue: true }),
    taps: ["slow.game"],
  },
  // Its finale would run on into any state after it but the last.
  "the winner named": {
    table: ended("timeouts", { result: { ...result("timeouts"), game: 900 } }),
    isFresh: true,
  },
  offline: { isOffline: true },
};
