// Games for tests that need one under way.

import { Client, startGame } from "./client.ts";

/** Kaala wins 13-0. */
export const WIPEOUT = "f5d6c5f6e7f4g5e6e3";
/** Kaala wins 14-1: no wipe-out and no bonus. */
export const SHORT_WIN = "f5f4c3e6f7g6g4e8g8g5h5";
/** After this Kaala has no move, and Safed plays again. */
export const UNTIL_KAALA_PASSES = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";

export async function twoClients(room, names = ["Ravi", "Meena"]) {
  return [await Client.join(room, names[0]), await Client.join(room, names[1])];
}

/** Two new people in a game that has just begun. Safed, who comes first, is the host. */
export async function twoPlaying(room) {
  const [safed, kaala] = await twoClients(room, ["Asha", "Ravi"]);
  await startGame(safed, kaala);
  return [safed, kaala];
}

export const rejoin = (room, client) => Client.join(room, client.name, { token: client.token });

export const pointsSeenBy = (client) => client.room.people.map((person) => person.points);

export const refusalsTo = (client) =>
  client.messages.filter(({ type }) => type === "refused").map(({ reason }) => reason);

/** What a client was refused, and then the code that closed it. */
export async function endOf(client) {
  await client.until(() => client.closeCode);
  return [...refusalsTo(client), client.closeCode];
}
