// Help for the weaker player, on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { announceEndOfExtraTime } from "../../src/web/handicap/announcements.ts";
import { HelpGiven, HelpOffer } from "../../src/web/handicap/Help.tsx";
import { Toast } from "../../src/web/ui/Toast.tsx";
import {
  ASHA,
  blackHas,
  CALLED,
  clientOf,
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
    [ASHA, RAVI, NANI].flatMap((me) => textsOf(HelpGiven, clientOf(me, table))),
    ["Ravi gives you", "You give Asha", "Ravi gives Asha"].map(
      (who) => `🤝 ${who} a hand: extra time, 1 corner.`,
    ),
  );
});

test("the end of a player's extra time is told", () => {
  const { room } = clientOf(RAVI, tableNotice(blackHas({ time: true })));
  announceEndOfExtraTime(room);
  room.apply(tableNotice());
  assert.deepEqual(textsOf(Toast), ["Asha is back to the usual time for a move."]);
});
