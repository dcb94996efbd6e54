// The one place for people and scores: a sheet on a phone, and a column on a laptop.

import type { VNode } from "preact";
import { Queue } from "../crowd/Queue.tsx";
import { Scoreboard } from "../crowd/Scoreboard.tsx";
import { WhichPoints } from "../evening/scores.tsx";
import { SittingGuessers } from "../guesses/Guessers.tsx";
import { useRoom } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { openSheet, Sheet } from "../ui/Sheet.tsx";
import { t } from "../words/index.ts";
import { openHistory, openInvite, openLastResult, openPerson, openStandings } from "./sheets.tsx";

export const openPeople = (): void => openSheet(<PeopleSheet />);

function PeopleSheet(): VNode {
  const { name } = useRoom().details.value;
  return (
    <Sheet title={name ?? t("crowd.peopleAndScores")}>
      <People />
    </Sheet>
  );
}

export function People(): VNode {
  const hasGames = useRoom().people.value.some(({ games }) => games > 0);
  return (
    <div class="lists">
      <div class="row">
        <Button icon="invite" onClick={openInvite}>
          {t("invite.button")}
        </Button>
        {hasGames && <Button onClick={openLastResult}>{t("table.lastResult")}</Button>}
      </div>
      <Queue />
      <Scoreboard onPerson={openPerson} onHistory={openHistory} onPicture={openStandings}>
        <WhichPoints />
      </Scoreboard>
      <SittingGuessers />
    </div>
  );
}
