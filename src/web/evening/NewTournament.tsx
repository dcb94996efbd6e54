// The host's choices for a tournament.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useClient } from "../state/context.ts";
import { isEntered } from "../state/tournament.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Fields.tsx";
import { closeSheet, Sheet } from "../ui/Sheet.tsx";
import { Switch } from "../ui/Switch.tsx";
import { TOURNAMENTS } from "../wire/limits.ts";
import { t } from "../words/index.ts";

type Length = (typeof TOURNAMENTS)[number];

export function NewTournament(): VNode {
  const client = useClient();
  const { room } = client;
  const [length, setLength] = useState<Length>(TOURNAMENTS[0]);
  const [rounds, setRounds] = useState<number>(length.rounds);
  const [plays, setPlays] = useState(true);
  const chooseLength = (minutes: string): void => {
    const chosen = TOURNAMENTS.find((one) => `${one.minutes}` === minutes) ?? length;
    setLength(chosen);
    setRounds(chosen.rounds);
  };
  const open = (): void => {
    if (!client.send({ type: "tournament", minutes: length.minutes, rounds })) return;
    if (plays !== isEntered(room)) client.send({ type: "queue", join: plays });
    closeSheet();
  };
  const counts = Array.from({ length: length.most_rounds }, (_, at) => `${at + 1}`);
  return (
    <Sheet title={t("tournament.title")}>
      <p class="aside">{t("tournament.about")}</p>
      <Choice
        label={t("tournament.length")}
        options={TOURNAMENTS.map(({ minutes }) => [
          `${minutes}`,
          t("tournament.minutes", { minutes }),
        ])}
        value={`${length.minutes}`}
        onChange={chooseLength}
      />
      <h3>{t("tournament.rounds")}</h3>
      <Choice
        label={t("tournament.rounds")}
        options={counts.map((count) => [count, count])}
        value={`${rounds}`}
        onChange={(count) => setRounds(Number(count))}
      />
      <p role="status">
        {t("tournament.moveTime", { seconds: length.move_seconds[rounds - 1] ?? 0 })}
      </p>
      {!room.isPlaying.value && (
        <Switch label={t("tournament.iPlay")} on={plays} onChange={setPlays} />
      )}
      <Button variant="primary" onClick={open}>
        {t("tournament.open")}
      </Button>
      <p class="aside">{t("tournament.whoIsIn")}</p>
    </Sheet>
  );
}
