// The messages about people.

import { Client, newToken, playMoves } from "../support/client.ts";
import { expect, test } from "../support/fixtures.ts";
import { endOf, pointsSeenBy, rejoin, twoClients, twoPlaying, WIPEOUT } from "../support/games.ts";

async function hello(room, fields, answer) {
  const client = await Client.open(room);
  return [client, await client.ask({ type: "hello", v: 1, name: "Asha", ...fields }, answer)];
}

test("link, browsers and put_out", async ({ server, room }) => {
  const asha = await Client.join(room, "Asha");
  await asha.ask({ type: "settings", locked: true }, "room");
  const link = await asha.ask({ type: "link" }, "link");
  expect(link).toEqual({ type: "link", pass: expect.any(String) });
  await server.evict(room.code);

  const token = newToken();
  const [laptop, welcome] = await hello(room, { token, pass: link.pass }, "welcome");
  expect(welcome.you).toBe(asha.id);
  for (const pass of [link.pass, "wrong"]) {
    const [, refusal] = await hello(room, { token: newToken(), pass, id: 7 }, "refused");
    expect(refusal).toEqual({ type: "refused", reason: "bad_pass", id: 7 });
  }
  expect(await asha.ask({ type: "browsers" }, "browsers")).toEqual({
    type: "browsers",
    browsers: [
      { id: 1, this: true },
      { id: 2, this: false },
    ],
  });

  expect((await laptop.ask({ type: "put_out", browser: 1 }, "refused")).reason).toBe("not_allowed");
  asha.send({ type: "put_out", browser: 2 });
  expect(await endOf(laptop)).toContain("put_out");
  expect((await hello(room, { token }, "refused"))[1].reason).toBe("locked");
});

test("restore gives a removed person their points again", async ({ room }) => {
  const [host, ravi] = await twoPlaying(room);
  await playMoves([host, ravi], WIPEOUT);
  host.send({ type: "remove", person: ravi.id });
  await endOf(ravi);
  await host.ask({ type: "restore", person: ravi.id }, "room");
  await host.ask({ type: "browsers" }, "browsers");
  const back = await rejoin(room, ravi);
  expect([back.id, pointsSeenBy(back)]).toEqual([ravi.id, [2, 25]]);
});

test("take_host is the maker's alone", async ({ room }) => {
  const [maker, meena] = await twoClients(room);
  expect((await meena.ask({ type: "take_host" }, "refused")).reason).toBe("not_maker");
  maker.send({ type: "hand_over", person: meena.id });
  await maker.until(() => maker.room.host === meena.id);
  maker.send({ type: "take_host" });
  await maker.until(() => maker.room.host === maker.id);
});
