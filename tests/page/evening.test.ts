// Many boards, and a sitting: what each person is told, and can do.

import assert from "node:assert/strict";
import { test } from "node:test";
import { withCheer } from "../../src/web/crowd/cheer-lanes.ts";
import { Scoreboard } from "../../src/web/crowd/Scoreboard.tsx";
import { announceEvening } from "../../src/web/evening/announcements.ts";
import { BoardList } from "../../src/web/evening/BoardsSheet.tsx";
import { refreshMs } from "../../src/web/evening/boards.ts";
import { EveningStrip } from "../../src/web/evening/EveningStrip.tsx";
import { EveningActions, MoveToFront } from "../../src/web/evening/hosting.tsx";
import { EveningNotices } from "../../src/web/evening/notices.tsx";
import { Series, WhichPoints } from "../../src/web/evening/scores.tsx";
import { hasBetterWay, WaysToPlay } from "../../src/web/evening/WaysToPlay.tsx";
import { keepWatching, watch } from "../../src/web/evening/watching.ts";
import { Actions } from "../../src/web/table/Actions.tsx";
import { Clock } from "../../src/web/table/Clock.tsx";
import { beforeDrawing, beforeResigning } from "../../src/web/table/endings.ts";
import { Toast } from "../../src/web/ui/Toast.tsx";
import { connected, DEV, MANY, people, RESULT, WAITING } from "./support/evening.ts";
import {
  ASHA,
  CALLED,
  clientOf,
  linesOf,
  NANI,
  orderOf,
  person,
  RAVI,
  roomNotice,
  tableNotice,
  textsOf,
} from "./support/room.ts";

/** A Sab khelo with a set length, as a stored room may have. */
const timed = (more) => roomNotice({ ...MANY, sitting: { tournament_ms: 65_000 }, ...more });
const stripOf = (...given) => textsOf(EveningStrip, clientOf(...given));
const actionOf = (...given) => textsOf(Actions, clientOf(...given));

test("a room that uses none of it draws none of it", () => {
  const client = clientOf(NANI, roomNotice({ queue: [NANI] }));
  for (const Part of [EveningStrip, EveningNotices, Series, WhichPoints]) {
    assert.deepEqual(textsOf(Part, client), []);
  }
  assert.deepEqual(actionOf(NANI, roomNotice({ queue: [NANI] })), ["You are next!"]);
});

test("the strip says how long is left, whether I play, and whom", (context) => {
  let now = 0;
  context.mock.method(performance, "now", () => now);
  assert.deepEqual(stripOf(ASHA, timed()), ["1:05 left", "You play Ravi", "2 boards"]);
  assert.equal(stripOf(NANI, timed())[1], "You are watching");
  assert.equal(stripOf(NANI, timed({ queue: [NANI] }))[1], "You are in the queue");

  const client = clientOf(ASHA, timed());
  now = 10_000;
  client.room.apply({ type: "room_change", people: [person(DEV, "Dev")] });
  assert.equal(textsOf(EveningStrip, client)[0], "0:55 left");
});

test("while a sitting finishes, nobody is promised a game", () => {
  const finishing = roomNotice({ queue: [NANI], sitting: { stage: "final_next" } });
  assert.deepEqual(stripOf(NANI, finishing), ["Last games", "You are watching"]);
  assert.deepEqual(actionOf(NANI, finishing), ["The final is next"]);
  assert.deepEqual(clientOf(NANI, finishing).room.queue.value, []);
});

test("someone who waits among many boards has no place in a line, and may play again", (context) => {
  context.mock.method(performance, "now", () => 0);
  const queued = roomNotice({ ...MANY, queue: [NANI] });
  assert.deepEqual(actionOf(NANI, queued), ["You play as soon as someone is free."]);
  assert.deepEqual(linesOf(clientOf(NANI, queued, tableNotice(WAITING))), [
    "Waiting for an opponent",
    "",
  ]);
  const asked = (more) =>
    actionOf(NANI, queued, { type: "you", rematch: { opponent: DEV, ms_left: 90_000, ...more } });
  assert.deepEqual(asked({}), ["Play again with Dev", "or wait for someone new (1:30)"]);
  assert.deepEqual(asked({ they_asked: true }), ["Play again with Dev", "Dev would like to"]);
  assert.deepEqual(asked({ you_asked: true }), ["You have asked Dev", "Next game within 1:30"]);
});

test("a result has neither the clock nor the turn of the board that follows it", () => {
  const other = tableNotice({ game: 7, kaala: NANI, safed: DEV });
  const ended = tableNotice({ ...WAITING, game: 2, result: RESULT });
  const client = clientOf(ASHA, roomNotice({ ...MANY, queue: [ASHA] }), ended, other);
  client.line.established();
  assert.deepEqual(linesOf(client), ["Asha wins!", "Ravi resigned."]);
  assert.deepEqual(textsOf(Clock, client), []);
});

test("the host is offered many boards", () => {
  const asks = (...given) => textsOf(EveningNotices, clientOf(...given))[0];
  assert.match(asks(ASHA, { type: "you", offered_boards: true }), /Give each pair a board/);
});

test("the host's buttons follow the sitting", () => {
  const buttons = (...given) => textsOf(EveningActions, clientOf(...given));
  const at = (stage) => roomNotice({ sitting: { stage } });
  assert.ok(!buttons(ASHA, tableNotice(WAITING)).includes("Finish the evening"));
  assert.ok(["Tournament", "Finish the evening"].every((one) => buttons(ASHA).includes(one)));
  assert.deepEqual(buttons(ASHA, at("finishing")), ["Do not finish: keep playing"]);
  assert.deepEqual([buttons(ASHA, at("final")), buttons(RAVI)], [[], []]);
});

test("the host is shown the way to play that suits the number who are here", () => {
  for (const [count, way, isOffered] of [
    [5, "One board", false],
    [6, "Everyone plays", true],
    [12, "Tournament", true],
  ]) {
    const here = Array.from({ length: count }, (_, at) => person(at + 1, `Guest ${at}`));
    const client = clientOf(ASHA, roomNotice({ people: here }), tableNotice(WAITING));
    const texts = textsOf(WaysToPlay, client);
    assert.equal(texts[texts.indexOf(`Best for ${count}`) - 1], way);
    assert.equal(hasBetterWay(client.room), isOffered);
  }
});

test("the host can move forward anyone who is behind others, and everyone is told", async (context) => {
  const queue = roomNotice({ people, queue: [NANI, DEV] });
  const offers = (me, id) => textsOf(MoveToFront, clientOf(me, queue), { id }).length;
  assert.deepEqual([offers(ASHA, DEV), offers(ASHA, NANI), offers(RAVI, DEV)], [1, 0, 0]);

  const { network, client } = await connected(context, NANI, queue);
  context.after(announceEvening(client));
  network.socket.tell({ type: "moved_to_front", person: DEV });
  await network.pass(50);
  assert.deepEqual(textsOf(Toast), ["The host moved Dev to the front of the queue."]);
});

test("someone whose opponent missed Ready is told why they have no seat", async (context) => {
  const { network, client } = await connected(context, ASHA, roomNotice(MANY), tableNotice(CALLED));
  context.after(announceEvening(client));
  network.socket.tell(roomNotice({ ...MANY, queue: [ASHA] }), tableNotice(WAITING));
  await network.pass(50);
  assert.match(textsOf(Toast)[0], /Your opponent is not playing/);
});

test("the list has each board's names and score, and is asked for less often as it grows", () => {
  const board = (game, gotis) => ({ game, players: { kaala: NANI, safed: DEV }, gotis });
  const boards = [board(1, { kaala: 9, safed: 3 }), board(7, null), board(8, null)];
  const texts = textsOf(BoardList, clientOf(ASHA, roomNotice(MANY)), { boards });
  assert.equal(
    texts
      .slice(1)
      .join(" ")
      .replace(/\p{Emoji_Presentation} /gu, ""),
    "Nani 9 3 Dev Nani Starting Dev Nani Over Dev",
  );
  const full = Array(50).fill({ ...boards[0], game: 100, players: { kaala: 99, safed: 100 } });
  assert.ok(JSON.stringify(full).length * Math.ceil(360_000 / refreshMs(50)) < 50_000);
});

test("a chosen board is asked for again after a reconnect, while its game lasts", async (context) => {
  const { network, client } = await connected(context, 5, roomNotice(MANY));
  context.after(keepWatching(client));
  const asked = () =>
    network.socket.sent.filter(({ type, game }) => type === "watch" && game === 7);
  const welcome = (room) => network.socket.tell({ type: "welcome", you: 5 }, room, tableNotice());
  watch(client, 7);
  network.socket.tell(tableNotice());
  assert.equal(asked().length, 1);
  welcome(roomNotice(MANY));
  assert.equal(asked().length, 2);
  welcome(roomNotice());
  assert.equal(asked().length, 2);
});

test("totals lead until the room says otherwise, and the other figure is a choice away", () => {
  const scored = [
    person(ASHA, "Asha", { points: 90, sitting_points: 2, wins: 4, games: 9 }),
    person(RAVI, "Ravi", { points: 20, sitting_points: 20 }),
  ];
  const seeing = (sitting) =>
    clientOf(ASHA, roomNotice({ people: scored, sitting, order: orderOf([RAVI, ASHA]) }));
  const order = ({ room }) => room.standings.value.map(({ name, points }) => `${name} ${points}`);
  const [totals, sitting] = [
    ["Asha 90", "Ravi 20"],
    ["Ravi 20", "Asha 2"],
  ];
  assert.deepEqual(order(seeing({ podiums: 1 })), totals);
  assert.deepEqual(order(seeing({ podiums: 1, leads: true, shows_podium: true })), totals);

  const client = seeing({ podiums: 1, leads: true });
  assert.deepEqual(order(client), sitting);
  assert.deepEqual(textsOf(WhichPoints, client).slice(0, 2), ["This evening", "All time"]);
  assert.ok(!textsOf(Scoreboard, client).includes("Played 9, won 4"));
  client.room.wantsSitting.value = false;
  assert.deepEqual(order(client), totals);
  assert.ok(textsOf(Scoreboard, client).includes("Played 9, won 4"));
});

test("a series is in the order of the players' cards, also when they are about to swap", () => {
  const series = (more) => textsOf(Series, clientOf(NANI, tableNotice(more)));
  assert.deepEqual(series({ series: { kaala: 1, safed: 0 } }), []);
  assert.deepEqual(series({ series: { kaala: 3, safed: 2 } }), ["Series 3–2"]);
  const next = { ...CALLED, game: 2, result: RESULT, series: { kaala: 2, safed: 3 } };
  assert.deepEqual(series({ ...next, kaala: RAVI, safed: ASHA }), ["Series 3–2"]);
  assert.deepEqual(series({ ...next, kaala: NANI, safed: ASHA }), []);
});

test("a crowd's cheers are one bubble that counts them all", () => {
  const clap = { reaction: "clap", from: [ASHA], across: 0, at: 0 };
  const bubbles = withCheer(withCheer([], clap, 40), { ...clap, from: [RAVI, ASHA] }, 60);
  assert.deepEqual(
    bubbles.map(({ times, from }) => [times, from]),
    [[100, [RAVI, ASHA]]],
  );
});

test("a player is told when ending a game would call it off, for as long as that is so", () => {
  const { room } = clientOf(ASHA, tableNotice({ calls_off: true }));
  const resigning = beforeResigning(room);
  for (const { text } of [resigning, beforeDrawing(room)]) assert.match(text, /Nobody scores/);
  assert.equal(resigning.stands(), true);
  room.apply(tableNotice());
  assert.equal(resigning.stands(), false);
  assert.match(beforeResigning(room).text, /you get 2 points/);
});

test("a board that is chosen during a result shows at once", async (context) => {
  const { network, client } = await connected(context, 5, roomNotice(MANY));
  network.socket.tell(tableNotice({ ...WAITING, game: 2, result: RESULT }));
  watch(client, 7);
  network.socket.tell(tableNotice({ game: 7, kaala: NANI, safed: DEV }));
  assert.equal(linesOf(client)[0], "Nani's turn");
});

test("a place in the final that was drawn by lot is said with the call", () => {
  const final = [roomNotice({ sitting: { stage: "final" } }), tableNotice(CALLED)];
  const client = clientOf(NANI, { type: "lot", among: [RAVI, NANI], drawn: [RAVI] }, ...final);
  assert.equal(linesOf(client)[1], "Ravi, Nani were level, so the final was drawn by lot: Ravi.");
});
