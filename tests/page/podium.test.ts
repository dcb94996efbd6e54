// The podium: what it says, when it opens by itself, and its picture.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { showPodiums } from "../../src/web/evening/podium-showing.ts";
import { RoomClient } from "../../src/web/state/client.ts";
import { PodiumView } from "../../src/web/ui/Podium.tsx";
import { closeSheet, SheetOutlet } from "../../src/web/ui/Sheet.tsx";
import { boxesFor } from "../../src/web/ui/score-picture.ts";
import { DEV, RESULT, WAITING } from "./support/evening.ts";
import { ASHA, clientOf, NANI, RAVI, roomNotice, tableNotice, textsOf } from "./support/room.ts";

const PODIUM = {
  type: "podium",
  places: [
    { person: ASHA, place: 1, points: 40 },
    { person: RAVI, place: 2, points: 22 },
    { person: DEV, place: 2, points: 22 },
  ],
  names: ["Asha", "Ravi", "Dev"],
  honours: [{ feat: "guesses", person: NANI, name: "Nani", count: 11 }],
  ended_at: 1_800_000_000_000,
};
const ON_SHOW = [roomNotice({ sitting: { shows_podium: true } }), tableNotice(WAITING), PODIUM];

const opened = () => SheetOutlet()?.props;

/** A page that is loaded while the podium is on show. */
function arrive(me) {
  const client = new RoomClient("7K3MQ9XD");
  for (const notice of [{ type: "welcome", you: me }, ...ON_SHOW]) client.room.apply(notice);
  showPodiums(client)();
}

beforeEach(() => {
  localStorage.clear();
  closeSheet();
});

test("those who are level share a step, and the honours and everyone's place follow", () => {
  const said = (podium) =>
    textsOf(PodiumView, null, { podium, me: DEV })
      .join(" ")
      .replace(/\p{Emoji_Presentation} /gu, "");
  assert.equal(
    said(PODIUM),
    "Asha 40 Ravi Dev 22 Your place: 2 of 3 Best guesser 11 right Nani " +
      "1 Asha 40 points 2 Ravi 22 points 2 Dev 22 points",
  );
  const places = PODIUM.places.with(0, { person: ASHA, place: 1, points: 20 });
  assert.match(said({ ...PODIUM, places }), /^Asha 20 Won the final /);
});

test("it opens for a watcher too, after the last game's result, and once", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { room } = clientOf(NANI);
  context.after(showPodiums({ room }));
  const ended = tableNotice({ ...WAITING, game: 2, result: RESULT });
  for (const notice of ON_SHOW.with(1, ended)) room.apply(notice);
  assert.equal(opened(), undefined);
  context.mock.timers.runAll();
  assert.equal(opened().withFanfare, true);
  closeSheet();
  room.apply({ ...PODIUM });
  assert.equal(opened(), undefined);
});

test("a player who comes back has the fanfare once, and the podium until they close it", () => {
  arrive(RAVI);
  assert.equal(opened().withFanfare, true);
  arrive(RAVI);
  assert.equal(opened().withFanfare, false);
  opened().onClose();
  closeSheet();
  arrive(RAVI);
  assert.equal(opened(), undefined);
});

test("it does not stand between a later arrival and the board", () => {
  arrive(NANI);
  assert.equal(opened(), undefined);
});

test("the picture has a row for everyone, and none lies on another or off its edge", () => {
  const meet = (one, other, start, length) =>
    one[start] + 0.01 < other[start] + other[length] &&
    other[start] + 0.01 < one[start] + one[length];
  for (const count of [1, 12, 13, 43, 44, 100]) {
    const boxes = boxesFor(count);
    assert.equal(boxes.length, count);
    for (const box of boxes) {
      assert.ok(box.left + box.width < 1080 && box.top + box.height < 3200);
      const under = boxes.filter(
        (other) => meet(box, other, "left", "width") && meet(box, other, "top", "height"),
      );
      assert.deepEqual(under, [box]);
    }
  }
});
