// What the page makes of a call's members.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ASHA, clientOf, NANI, RAVI } from "./support/room.ts";

const member = (id, mic = false) => ({ id, session: 1, mic, heard: mic });

test("a change of voice adds, replaces and takes out members", () => {
  const { room } = clientOf(
    ASHA,
    { type: "voice", members: [member(RAVI), member(NANI)] },
    { type: "voice_change", members: [member(ASHA), member(NANI, true)], gone: [RAVI] },
  );
  assert.deepEqual(room.voice.value, [member(ASHA), member(NANI, true)]);
});

test("a call that ended while the line was down is not taken for a forwarded one", () => {
  const { room } = clientOf(ASHA, { type: "voice", members: [member(RAVI)], forwarded: true });
  assert.equal(room.isVoiceForwarded.value, true);
  room.apply({ type: "welcome", you: ASHA });
  assert.deepEqual([room.voice.value, room.isVoiceForwarded.value], [[], false]);
});
