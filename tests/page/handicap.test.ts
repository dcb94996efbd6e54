// Help for the weaker player, on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { WaitingOffer } from "../../src/web/app/WaitingOffer.tsx";
import { announceEndOfExtraTime } from "../../src/web/handicap/announcements.ts";
import { HelpOffer } from "../../src/web/handicap/Help.tsx";
import { Toast } from "../../src/web/ui/Toast.tsx";
import {
  ASHA,
  blackHas,
  CALLED,
  clientOf,
  linesOf,
  NANI,
  RAVI,
  tableNotice,
  textsOf,
} from "./support/room.ts";

test("help is offered beside Ready only where it is of use", () => {
  const offerTo = (you) =>
    textsOf(HelpOffer, clientOf(RAVI, tableNotice(CALLED), { type: "you", ...you }));
  assert.deepEqual(offerTo({}), []);
  assert.deepEqual(offerTo({ offered_help: true }), ["Give a hand"]);
  assert.deepEqual(offerTo({ help_again: { corners: 1 } }), ["Same help again"]);
});

test("everyone is told what was given", () => {
  const table = tableNotice({ ...CALLED, ...blackHas({ time: true, corners: 1 }) });
  assert.deepEqual(
    [ASHA, RAVI, NANI].map((me) => linesOf(clientOf(me, table))[1]),
    ["Ravi gives you", "You give Asha", "Ravi gives Asha"].map(
      (who) => `🤝 ${who} a hand: extra time, 1 corner.`,
    ),
  );
});

test("a beginner can ask for time beside Ready, and the opponent reads what Ready then means", () => {
  const beside = (me, table, you) =>
    textsOf(
      WaitingOffer,
      clientOf(me, tableNotice({ ...CALLED, ...table }), { type: "you", ...you }),
    );
  const asked = blackHas({ time: true }, { time_request: "asked" });
  const declined = blackHas(undefined, { time_request: "declined" });
  assert.deepEqual([beside(ASHA), beside(RAVI, asked)], [["I am new"], ["No extra time"]]);
  assert.deepEqual([beside(ASHA, asked), beside(ASHA, declined)], [[], []]);
  assert.deepEqual(beside(ASHA, {}, { help_again: { corners: 1 } }), ["Same help again"]);
  assert.deepEqual(beside(ASHA, {}, { experienced: true }), []);

  const line = (me, table) => linesOf(clientOf(me, tableNotice({ ...CALLED, ...table })))[1];
  assert.match(
    line(RAVI, asked),
    /^Asha is new, .* 3 times as long for each move. Ready means yes.$/,
  );
  assert.match(line(ASHA, declined), /^Ravi prefers the usual time/);
});

test("the end of a player's extra time is told", () => {
  const { room } = clientOf(RAVI, tableNotice(blackHas({ time: true })));
  announceEndOfExtraTime(room);
  room.apply(tableNotice());
  assert.deepEqual(textsOf(Toast), ["Asha is back to the usual time for a move."]);
});
