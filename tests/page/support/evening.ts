// A room with two boards, and a client that is really connected to it.

import { RoomClient } from "../../../src/web/state/client.ts";
import { fakeNetwork } from "./network.ts";
import { ASHA, NANI, person, RAVI, roomNotice, SETTINGS, tableNotice } from "./room.ts";

export const DEV = 4;

export const people = [
  person(ASHA, "Asha", { game: 1 }),
  person(RAVI, "Ravi", { game: 1 }),
  person(NANI, "Nani", { game: 7 }),
  person(DEV, "Dev", { game: 7 }),
];

export const MANY = { people, boards: 2, settings: { ...SETTINGS, everyone_plays: true } };

export const WAITING = { phase: "waiting", kaala: null, safed: null, turn: null, legal: [] };

/** Ravi resigned the first game. */
export const RESULT = {
  game: 1,
  reason: "resign",
  winner: "kaala",
  players: { kaala: ASHA, safed: RAVI },
  points: { kaala: 20, safed: 2 },
};

export async function connected(context, me, room = roomNotice(), table = tableNotice()) {
  const network = fakeNetwork(context);
  const client = new RoomClient("7K3MQ9XD");
  client.enter("Someone");
  await network.pass(200);
  network.socket.tell({ type: "welcome", you: me }, room, table);
  return { network, client };
}
