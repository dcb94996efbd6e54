// What the page makes of a call's members and paths.

import assert from "node:assert/strict";
import { test } from "node:test";
import { statusOf, unreachableIn } from "../../src/web/voice/status.ts";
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

test("one failed path among working ones is that person's trouble", () => {
  const asAshaSees = (asha, ravi, nani) => {
    const paths = new Map([ASHA, RAVI, NANI].map((id, at) => [id, [asha, ravi, nani][at]]));
    return [statusOf(paths, ASHA), unreachableIn(paths, ASHA)];
  };
  assert.deepEqual(asAshaSees("idle", "idle", "idle"), ["waiting", []]);
  assert.deepEqual(asAshaSees("idle", "connected", "connecting"), ["connecting", []]);
  assert.deepEqual(asAshaSees("idle", "connected", "failed"), ["connected", [NANI]]);
  assert.deepEqual(asAshaSees("idle", "failed", "failed"), ["failed", [RAVI, NANI]]);
  assert.deepEqual(asAshaSees("failed", "connected", "connected"), ["failed", []]);
});
