import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useClient } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Fields.tsx";
import { closeSheet, Sheet } from "../ui/Sheet.tsx";
import { TOURNAMENTS } from "../wire/limits.ts";
import { t } from "../words/index.ts";

export function TournamentSheet(): VNode {
  const client = useClient();
  const [minutes, setMinutes] = useState(`${TOURNAMENTS[0].minutes}`);
  const start = (): unknown =>
    client.send({ type: "tournament", minutes: +minutes }) && closeSheet();
  return (
    <Sheet place="question" title={t("tournament.title")}>
      <p>{t("tournament.about")}</p>
      <p class="aside">{t("tournament.whoIsIn")}</p>
      <Choice
        label={t("tournament.length")}
        options={TOURNAMENTS.map(({ minutes: length }) => [
          `${length}`,
          t("tournament.minutes", { minutes: length }),
        ])}
        value={minutes}
        onChange={setMinutes}
      />
      <Button variant="primary" onClick={start}>
        {t("tournament.start")}
      </Button>
    </Sheet>
  );
}
