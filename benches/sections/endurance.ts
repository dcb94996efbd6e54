// The WebAssembly memory that an isolate's rooms share: game after game, and room after room.

import assert from "node:assert/strict";
import { WIPEOUT } from "../../tests/support/games.ts";
import { MEASURED, startServer } from "../../tests/support/server.ts";
import { times } from "../support/numbers.ts";
import { Party } from "../support/party.ts";
import { atMost, figure, progress } from "../support/report.ts";
import { UNHURRIED } from "../support/servers.ts";

const GAMES = 10_000;
const ROOMS = 10;
const GAMES_BETWEEN_EVICTIONS = 10;
const WAVES = 5;
const ROOMS_A_WAVE = 2000;

const wipeout = ({ moves }) => WIPEOUT.slice(moves.length, moves.length + 2);

async function megabytesOf(server) {
  const sizes = await (await fetch(`${server.url}/memory`)).json();
  assert.equal(sizes.length, 1, "a panic renewed the module");
  return sizes[0] / 1e6;
}

export async function endurance() {
  const server = await startServer(UNHURRIED, { wrappers: MEASURED });
  const parties = await Promise.all(times(ROOMS, () => Party.gather(server, 2)));
  const playSome = async (party) => {
    for (let move = 0; move < (GAMES_BETWEEN_EVICTIONS * WIPEOUT.length) / 2; move++) {
      await party.move(wipeout);
    }
    await server.evict(party.room.code);
  };
  const megabytes = {};
  for (let played = 0; played < GAMES; ) {
    progress(`${played} games`, played, GAMES);
    await Promise.all(parties.map(playSome));
    played += ROOMS * GAMES_BETWEEN_EVICTIONS;
    megabytes[played] = await megabytesOf(server);
  }
  for (const party of parties) party.leave();
  await server.stop();
  const after = (games) => ({
    what: `WebAssembly memory after ${figure(games)} games`,
    unit: "MB",
    ours: megabytes[games],
  });
  const growth = 100 * (megabytes[GAMES] / megabytes[GAMES / 2] - 1);
  return [
    ...[GAMES / 10, GAMES / 2, GAMES].map(after),
    atMost("Its growth over the second half", growth, 5, "%"),
  ];
}

/** Two people come to each new room, begin a game and leave. The runtime evicts it when it likes. */
export async function turnover() {
  const server = await startServer(UNHURRIED, { wrappers: MEASURED });
  const rows = [];
  for (let wave = 1; wave <= WAVES; wave++) {
    for (let made = 0; made < ROOMS_A_WAVE; made += ROOMS) {
      progress(`wave ${wave}`, made, ROOMS_A_WAVE);
      const visit = async () => {
        const party = await Party.gather(server, 2);
        await party.move();
        party.leave();
      };
      await Promise.all(times(ROOMS, visit));
    }
    const what = `WebAssembly memory after ${figure(wave * ROOMS_A_WAVE)} rooms`;
    rows.push({ what, unit: "MB", ours: await megabytesOf(server) });
  }
  await server.stop();
  return rows;
}
