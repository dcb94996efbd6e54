// Notices as a room sends them.

export const [ASHA, RAVI, NANI] = [1, 2, 3];

export function person(id, name, more = {}) {
  return { id, name, points: 0, online: true, wins: 0, games: 0, ...more };
}

export const SETTINGS = {
  dots: true,
  quiet: false,
  champion_break: true,
  relaxed: false,
  locked: false,
};

export const orderOf = (best_first, level = []) => ({ best_first, level });

export function roomNotice(more = {}) {
  const people = [person(ASHA, "Asha"), person(RAVI, "Ravi"), person(NANI, "Nani")];
  const order = orderOf((more.people ?? people).map(({ id }) => id));
  const usual = { host: ASHA, queue: [], people, settings: SETTINGS, claims: [] };
  return { type: "room", ...usual, order, totals_order: order, ...more };
}

/** Asha is Kaala against Ravi, and has the first move. */
export function tableNotice(more = {}) {
  return {
    type: "table",
    game: 1,
    phase: "playing",
    kaala: ASHA,
    safed: RAVI,
    board: `${".".repeat(27)}sk......ks${".".repeat(27)}`,
    moves: "",
    turn: "kaala",
    legal: ["d3", "c4", "f5", "e6"],
    flipped: [],
    ms_left: 20_000,
    ms_total: 20_000,
    result: null,
    seats: { kaala: {}, safed: {} },
    ...more,
  };
}

/** Both seats are taken, and nobody has tapped Taiyaar. */
export const CALLED = { phase: "ready", turn: null, legal: [] };

export const AFTER_F5 = { moves: "f5", turn: "safed", legal: ["f4", "d6", "f6"], flipped: ["e5"] };

/** The seats of a table at which Kaala was given this help. */
export const blackHas = (help, more) => ({ seats: { kaala: { help, ...more }, safed: {} } });
