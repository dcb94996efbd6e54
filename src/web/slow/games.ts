// The reader's part in slow games, and the ways into one.

import type { RoomClient } from "../state/client.ts";
import { nameOf } from "../state/names.ts";
import type { RoomState } from "../state/room.ts";
import type { Colour, PersonId, SlowGameView } from "../wire/types.ts";
import { t } from "../words/index.ts";

export type OpenSlowGame = (game: number) => void;

/** Anyone but its sender may be Safed in an open challenge. Null for an onlooker. */
export function colourIn({ kaala, safed }: SlowGameView, me: PersonId): Colour | null {
  return kaala === me ? "kaala" : (safed ?? me) === me ? "safed" : null;
}

export const opponentIn = ({ kaala, safed }: SlowGameView, me: PersonId): PersonId | null =>
  kaala === me ? safed : kaala;

export function myTurns({ slow, me }: RoomState): SlowGameView[] {
  return slow.mine.value.filter((view) => view.turn === colourIn(view, me.value));
}

export function challengesOfOthers({ slow, me }: RoomState): SlowGameView[] {
  return slow.open.value.filter(({ kaala }) => kaala !== me.value);
}

/** With `null`, the reader's open challenge. */
export function gameWith({ slow, me }: RoomState, who: PersonId | null): SlowGameView | undefined {
  return slow.mine.value.find((view) => opponentIn(view, me.value) === who);
}

/** One line that tells a game from the others in a list. */
export function summaryOf(room: RoomState, view: SlowGameView): string {
  const me = room.me.value;
  const [mine, opponent] = [colourIn(view, me), opponentIn(view, me)];
  const name = nameOf(room, opponent);
  if (!mine) return t("slow.between", { one: name, other: nameOf(room, view.safed) });
  if (opponent === null) return t("slow.yourOpenChallenge");
  if (view.safed === null) return t("slow.leftAChallenge", { name });
  if (!view.accepted && mine === "safed") return t("slow.challengesYou", { name });
  return view.turn === mine ? t("slow.yourTurnWith", { name }) : t("status.waitingFor", { name });
}

/** Opens the game with this person, and begins it first if there is none. */
export function playWith(client: RoomClient, who: PersonId | null, open: OpenSlowGame): void {
  const openIfBegun = (): boolean => {
    const view = gameWith(client.room, who);
    if (view) open(view.game);
    return !!view;
  };
  if (openIfBegun()) return;
  const stop = client.on("slow_games", () => openIfBegun() && stop());
  if (!client.send({ type: "challenge", person: who ?? undefined }, stop)) stop();
}

/** Opens the game that the address names, or else a turn, if nothing live is going on. */
export function openOnArrival({ room }: RoomClient, open: OpenSlowGame): void {
  const address = new URL(location.href);
  const named = Number(address.searchParams.get("game"));
  if (address.searchParams.has("game")) {
    address.searchParams.delete("game");
    history.replaceState(history.state, "", address);
  }
  if (room.isPlaying.value || room.isCalled.value) return;
  const isNumber = Number.isInteger(named) && named > 0 && named < 2 ** 32;
  const turn = room.onlineCount.value === 1 ? myTurns(room)[0]?.game : undefined;
  const game = isNumber && named !== room.table.value.game ? named : turn;
  if (game) open(game);
}

/** The latest slow game whose ending the reader has yet to see. */
export function slowNewsOf({ you }: RoomState): number | undefined {
  const ended = (you.value.news ?? []).flatMap((news) =>
    typeof news === "object" && "slow_game_ended" in news ? news.slow_game_ended : [],
  );
  return ended.pop();
}
