// Pauses and take-backs, on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newsBetween } from "../../src/web/requests/cues.ts";
import { Requests } from "../../src/web/requests/Requests.tsx";
import {
  AFTER_F5,
  ASHA,
  clientOf,
  NANI,
  plain,
  RAVI,
  tableNotice,
  textsOf,
} from "./support/room.ts";

test("when both ask for something, each player sees the other's question", () => {
  const table = tableNotice({ ...AFTER_F5, undo_asked: "kaala", pause_asked: true });
  const asked = (me) => textsOf(Requests, clientOf(me, table));
  assert.deepEqual(asked(ASHA), ["Ravi asks for a pause.", "Allow", "No"]);
  assert.deepEqual(asked(RAVI), ["Asha asks to take that move back.", "Allow", "No"]);
  assert.deepEqual(asked(NANI), []);
});

test("the end of a request is told", () => {
  for (const [me, before, now, expected] of [
    [NANI, AFTER_F5, {}, "Asha took back f5."],
    [ASHA, { ...AFTER_F5, undo_asked: "kaala" }, AFTER_F5, "Your move stands."],
    [ASHA, { pause_asked: true }, {}, "No pause. It is still your turn."],
    [ASHA, { pause_asked: true }, { paused: true }, ""],
    [RAVI, { paused: true }, {}, "The pause is over."],
  ]) {
    const news = newsBetween(clientOf(me).room, tableNotice(now), tableNotice(before));
    assert.equal(plain(news), expected);
  }
});
