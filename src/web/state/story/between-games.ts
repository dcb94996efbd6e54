import { COLOURS, opposite } from "../../board/squares.ts";
import type { GameResult } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { dayAndTime } from "../../words/times.ts";
import { helpAtTable } from "../handicap.ts";
import { nameAt } from "../names.ts";
import { lotInWords, playerNames, resultHeadline, resultReason, whoIsAway } from "../narration.ts";
import type { RoomState } from "../room.ts";
import type { Action, Story, Words } from "./types.ts";
import { watchersAction } from "./watchers-action.ts";

const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(" ");

/** A game that has just ended in front of the reader keeps the screen, though its loser has left. */
export function isAlone(room: RoomState): boolean {
  const [first, second] = room.present.value;
  const result = room.ended.value?.result;
  const isFresh = result && result.game === room.finale.witnessed.value;
  return first?.id === room.me.value && !second && room.phase.value === "waiting" && !isFresh;
}

/** The time to meet, for a guest who has come before it. */
export function earlyFor({ details, isRealHost }: RoomState): number | null {
  const { plan } = details.value;
  return plan && !isRealHost.value && Date.now() < plan.at ? plan.at : null;
}

export function aloneStory(room: RoomState): Story {
  const at = earlyFor(room);
  if (at) {
    const line = t("plan.earlyText", { time: dayAndTime(at) });
    return { scene: "alone", headline: t("plan.early"), line, action: actionBetweenGames(room) };
  }
  const isOwnRoom = room.isRealHost.value;
  return {
    scene: "alone",
    headline: t(isOwnRoom ? "invite.aloneTitle" : "invite.firstHere"),
    line: t(isOwnRoom ? "invite.aloneText" : "invite.firstHereText"),
    action: actionBetweenGames(room),
  };
}

/** A seat is free. */
export function waitingStory(room: RoomState): Story {
  const waiting = { scene: "waiting", action: actionBetweenGames(room) } as const;
  const { sitting } = room.details.value;
  const stage = room.stage.value;
  if (stage !== "open") {
    return { ...waiting, headline: t("evening.lastGames"), line: t(`evening.stageText.${stage}`) };
  }
  if (room.myColour.value) {
    const headline = t("status.waitingForOpponent");
    return { ...waiting, headline, line: t("status.inviteSomeone") };
  }
  if (room.isQueued.value) {
    return { ...waiting, headline: t("evening.waitingForOpponent"), line: "" };
  }
  const line = t(sitting?.shows_podium ? "evening.nextBeginsAnew" : "status.tapToPlay");
  return { ...waiting, headline: t("status.whoWillPlay"), line: whoIsAway(room) || line };
}

/** Both seats are filled. */
export function readyStory(room: RoomState): Story {
  const news = sentences(whoIsAway(room), helpAtTable(room), lotInWords(room));
  const usual = room.isCalled.value ? howToStart(room) : t("status.startsWhenReady");
  return {
    scene: "ready",
    headline: readyHeadline(room),
    line: news || (room.stage.value === "final" ? t("evening.stageText.final") : usual),
    isPressing: Boolean(news),
    needsReader: room.isCalled.value,
    action: actionBetweenGames(room),
  };
}

function readyHeadline(room: RoomState): string {
  const mine = room.myColour.value;
  const isFinal = room.stage.value === "final";
  if (mine && room.isCalled.value) {
    const goti = t(`board.gotiOf.${mine}`);
    return isFinal ? t("evening.youAreInFinal") : t("status.yourGame", { goti });
  }
  if (isFinal && !mine) return t("evening.finalists", pairAt(room));
  const [first, second] = COLOURS.filter((colour) => !room.table.value.seats[colour].ready);
  return first && !second
    ? t("status.waitingFor", { name: nameAt(room, first) })
    : t("status.aboutToStart");
}

const howToStart = (room: RoomState): string =>
  t(room.isOfferedTime.value ? "status.readyOrNew" : "status.tapReady");

const pairAt = (room: RoomState) => ({ one: nameAt(room, "kaala"), other: nameAt(room, "safed") });

/** The last game is on the board, and the room may have called the next pair already. */
export function resultStory(room: RoomState): Story {
  const declared = room.declared.value;
  const next = { action: actionBetweenGames(room), needsReader: room.isCalled.value };
  if (!declared) return { ...next, scene: "counting", headline: t("result.counting"), line: "" };
  const { result } = declared;
  // The headline has the margin of a game that was won by the count.
  const isExplained = result.reason === "count" && result.winner;
  const why = sentences(!isExplained && whyItEnded(room, result), lotInWords(room));
  const help = helpAtTable(room);
  const away = whoIsAway(room);
  return {
    ...next,
    scene: "result",
    headline: resultHeadline(room, declared),
    line: withHold(room, sentences(why, away || (!help && whoPlaysNext(room)), help)),
    isPressing: Boolean(why || away || help),
  };
}

function whyItEnded(room: RoomState, result: GameResult): string {
  const isHalved = result.reason === "void" && room.details.value.sitting?.round;
  return isHalved ? t("tournament.voidGame") : resultReason(result, playerNames(room, result));
}

/** The players' cards still show the last game's pair, so the line counts a next player's hold. */
function withHold(room: RoomState, line: string): Words {
  const { seats, arrivedAt } = room.table.value;
  const held = seats.kaala.held_ms ?? seats.safed.held_ms;
  if (held == null) return line;
  return { until: arrivedAt + held, say: (seconds) => `${line} (${seconds})` };
}

function whoPlaysNext(room: RoomState): string {
  const mine = room.myColour.value;
  const isFinal = room.stage.value === "final";
  if (room.phase.value !== "ready") return "";
  if (!mine) {
    if (isFinal) return t("evening.finalists", pairAt(room));
    return room.details.value.settings.everyone_plays ? "" : t("result.nextPair", pairAt(room));
  }
  const opponent = nameAt(room, opposite(mine));
  if (!room.isCalled.value) {
    // A board that has begun many games in a rush waits a little with both players ready.
    const bothAreReady = room.table.value.seats[opposite(mine)].ready;
    return bothAreReady ? t("status.aboutToStart") : t("status.waitingFor", { name: opponent });
  }
  if (isFinal) return t("evening.youAreInFinal");
  return t("result.youPlayNext", { opponent, goti: t(`board.gotiOf.${mine}`) });
}

function actionBetweenGames(room: RoomState): Action {
  if (!room.myColour.value) return watchersAction(room);
  if (room.isCalled.value) return { kind: "ready", label: t("table.ready") };
  const isReady = room.phase.value === "ready";
  return { kind: "wait", label: isReady ? `✓ ${t("table.youAreReady")}` : t("table.youAreSeated") };
}
