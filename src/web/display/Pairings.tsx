// A round's pairs while they are called, and its results until the next.

import type { VNode } from "preact";
import { Goti } from "../board/Goti.tsx";
import { useSecondsLeft } from "../platform/countdown.ts";
import type { RoomState } from "../state/room.ts";
import type { Pairing } from "../wire/types.ts";
import { inHalves } from "../words/halves.ts";
import { t } from "../words/index.ts";
import { Pages } from "./Pages.tsx";

export function Pairings({ room }: { room: RoomState }): VNode {
  const { sitting } = room.details.value;
  const round = sitting?.round ?? 0;
  const seconds = useSecondsLeft(sitting?.next_round_ms, room.detailsAt);
  return (
    <section class="tv-pairings">
      <h2>{t(seconds === null ? "display.pairings" : "display.roundResults", { round })}</h2>
      <Pages>
        <ol>
          {room.rounds.value[round - 1]?.map((pairing) => (
            <Pair key={pairing.kaala} room={room} pairing={pairing} />
          ))}
        </ol>
      </Pages>
      <p>
        {seconds === null
          ? t("display.readyOnPhones")
          : t("tournament.roundIn", { round: round + 1, seconds })}
      </p>
    </section>
  );
}

function Pair({ room, pairing }: { room: RoomState; pairing: Pairing }): VNode {
  const { kaala, safed, score } = pairing;
  const [one, other] = [kaala, safed].map((id) => room.person(id)?.name ?? t("common.someone"));
  if (safed === null) {
    return (
      <li>
        <bdi>{one}</bdi>
        <b class="tv-between">{score && inHalves(score.kaala)}</b>
        <span>{t("display.bye")}</span>
      </li>
    );
  }
  return (
    <li>
      <bdi>{one}</bdi>
      <b class="tv-between">
        <Goti colour="kaala" label={t("board.gotiOf.kaala")} />
        {score && `${inHalves(score.kaala)}–${inHalves(score.safed)}`}
        <Goti colour="safed" label={t("board.gotiOf.safed")} />
      </b>
      <bdi>{other}</bdi>
    </li>
  );
}
