import type { ComponentChildren, VNode } from "preact";
import { useSecondsLeft } from "../platform/countdown.ts";
import { useClient } from "../state/context.ts";
import { nameOf } from "../state/names.ts";
import { Button } from "../ui/Button.tsx";
import type { Rematch } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { minutesAndSeconds } from "../words/minutes.ts";
import { closingStage, everyonePlays } from "./situation.ts";

/** The main button of someone without a seat. `children` is the one for a queue at one board. */
export function WatcherAction({ children }: { children?: ComponentChildren }): VNode {
  const client = useClient();
  const { room } = client;
  const stage = closingStage(room);
  const { rematch } = room.you.value;
  if (stage) return <p key={stage}>{t(`evening.stageNext.${stage}`)}</p>;
  if (!everyonePlays(room)) return <>{children}</>;
  if (rematch) return <PlayAgain rematch={rematch} />;
  if (room.isQueued.value) return <p>{t("evening.waitingForOpponent")}</p>;
  return (
    <Button variant="primary" onClick={() => client.send({ type: "queue", join: true })}>
      {t("table.joinQueue")}
    </Button>
  );
}

/** Only the reader's last opponent is free. */
function PlayAgain({ rematch }: { rematch: Rematch }): VNode {
  const client = useClient();
  const { room } = client;
  const name = nameOf(room, rematch.opponent);
  const time = minutesAndSeconds(useSecondsLeft(rematch.ms_left, room.youAt) ?? 0);
  if (rematch.you_asked) {
    return (
      <p key={time}>
        {t("evening.youAsked", { name })} <small>{t("evening.nextGameWithin", { time })}</small>
      </p>
    );
  }
  return (
    <Button variant="primary" onClick={() => client.send({ type: "play_again" })}>
      {t("evening.playAgain", { name })}{" "}
      <small key={time}>
        {rematch.they_asked
          ? t("evening.theyAsked", { name })
          : t("evening.newOpponentOr", { time })}
      </small>
    </Button>
  );
}
