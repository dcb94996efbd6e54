// Which rooms Home asks whose turn it is, and how often.

import assert from "node:assert/strict";
import { test } from "node:test";
import { refreshTurns } from "../../src/web/door/turns.ts";
import { writeSaved } from "../../src/web/platform/saved.ts";
import { noteVisit } from "../../src/web/state/visits.ts";

test("coming back from one room asks that room, and does not put off asking the others", async ({
  mock,
}) => {
  mock.timers.enable({ apis: ["Date", "setTimeout"], now: 1e12 });
  const asked = [];
  mock.method(globalThis, "fetch", async (_, { headers }) => {
    asked.push(headers.Rooms);
    return Response.json({});
  });
  const visit = (code) => noteVisit({ code, name: "Asha", others: [], at: Date.now() });
  writeSaved("token", "0123456789abcdef");
  visit("COUSINS0");
  visit("FRIENDS0");
  await refreshTurns();

  for (const _ of ["after 40 s", "after 80 s"]) {
    mock.timers.tick(40_000);
    visit("FRIENDS0");
    await refreshTurns();
    await refreshTurns();
  }
  assert.deepEqual(asked, ["FRIENDS0,COUSINS0", "FRIENDS0", "FRIENDS0,COUSINS0"]);
});
