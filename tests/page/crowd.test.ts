// Faces, cheers and the invitation.

import assert from "node:assert/strict";
import { test } from "node:test";
import { withCheer } from "../../src/web/crowd/cheer-lanes.ts";
import { Gallery } from "../../src/web/crowd/Gallery.tsx";
import { useInvitation } from "../../src/web/crowd/invitation.tsx";
import { FACE_PICTURES } from "../../src/web/ui/faces.ts";
import { FACES } from "../../src/web/wire/limits.ts";
import { switchLanguage } from "../../src/web/words/index.ts";
import { ASHA, clientOf, NANI, person, RAVI, roomNotice, textsOf } from "./support/room.ts";

test("the gallery has those who are here, with the face that they chose", () => {
  const people = [
    person(ASHA, "Asha", { face: FACES - 1 }),
    person(RAVI, "Ravi", { online: false }),
    person(NANI, "Nani"),
  ];
  const client = clientOf(NANI, roomNotice({ people }));
  assert.deepEqual(textsOf(Gallery, client), ["🦚", "🦋"]);
  assert.equal(new Set(FACE_PICTURES).size, FACES);
});

test("like cheers join, others take the nearest free lane, and the oldest gives way", () => {
  const cheers = ["wah", "clap", "wah", "fire", "heart", "wow"];
  const bubbles = cheers.reduce(
    (shown, reaction, at) => withCheer(shown, { reaction, from: [ASHA], across: 1, at }),
    [],
  );
  assert.deepEqual(
    bubbles.map(({ reaction, lane, times }) => `${reaction} ×${times} in ${lane}`),
    ["wah ×2 in 3", "fire ×1 in 1", "heart ×1 in 0", "wow ×1 in 2"],
  );
});

test("the invitation says who invites and to whose room, and its link has their language", async () => {
  const Invitation = () => Object.values(useInvitation()).join(" ");
  const said = (me, more) => textsOf(Invitation, clientOf(me, roomNotice(more)))[0];
  assert.match(said(ASHA), /^Asha here!.* in my room\..*\/r\/7K3MQ9XD$/);
  assert.match(said(NANI), /^Nani here!.* in Asha's room\./);
  assert.match(said(NANI, { host: RAVI, absent_host: ASHA }), / in Asha's room\./);
  assert.match(said(NANI, { name: "Sunday club" }), / in “Sunday club”\./);
  await switchLanguage("hi");
  assert.match(said(ASHA), /^Asha का बुलावा.*\/r\/7K3MQ9XD\?in=hi$/);
});
