// The room's sheets, put together from their features.

import type { VNode } from "preact";
import { HistorySheet } from "../crowd/HistorySheet.tsx";
import { InviteSheet } from "../crowd/InviteSheet.tsx";
import { PeopleSheet } from "../crowd/PeopleSheet.tsx";
import { PersonSheet } from "../crowd/PersonSheet.tsx";
import { RoomNameForm } from "../crowd/RoomNameForm.tsx";
import { StandingsSheet } from "../crowd/StandingsSheet.tsx";
import { CloseDisplays, DisplaySheet } from "../display/DisplayControls.tsx";
import { EveningActions, MoveToFront } from "../evening/hosting.tsx";
import { BestGuessers } from "../guesses/Guessers.tsx";
import { GiveHelpButton } from "../handicap/Help.tsx";
import { HostActions } from "../host/HostActions.tsx";
import { HostSheet } from "../host/HostSheet.tsx";
import { RequestButtons } from "../requests/RequestButtons.tsx";
import { useRoom } from "../state/context.ts";
import { playerNames } from "../state/narration.ts";
import { ReviewButton } from "../study/entry.tsx";
import { RulesSheet } from "../study/rules/RulesSheet.tsx";
import { MoreSheet } from "../table/MoreSheet.tsx";
import { ResultSheet } from "../table/ResultSheet.tsx";
import { Button } from "../ui/Button.tsx";
import { openSheet } from "../ui/Sheet.tsx";
import { VoiceActions } from "../voice/entry.tsx";
import type { PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { MenuSheet } from "./MenuSheet.tsx";
import "../crowd/sheets.css";
import "../table/sheets.css";

export const openMenu = (): void => openSheet(<MenuSheet />);
export const openMore = (): void => openSheet(<More />);
export const openResult = (): void => openSheet(<LastResult />);
export const openPeople = (): void => openSheet(<PeopleSheet onPerson={openPerson} />);
export const openInvite = (): void =>
  openSheet(
    <InviteSheet>
      <Button onClick={() => openSheet(<DisplaySheet />)}>{t("displayControls.showOnTv")}</Button>
    </InviteSheet>,
  );
export const openStandings = (): void => openSheet(<StandingsSheet />);
export const openHistory = (): void => openSheet(<HistorySheet GameButton={ReviewButton} />);
export const openHostPanel = (): void =>
  openSheet(
    <HostSheet onPerson={openPerson} nameForm={<RoomNameForm />}>
      <EveningActions />
      <CloseDisplays />
    </HostSheet>,
  );

export function openPerson(id: PersonId): void {
  openSheet(
    <PersonSheet
      id={id}
      voiceActions={<VoiceActions id={id} />}
      hostActions={
        <>
          <MoveToFront id={id} />
          <HostActions id={id} />
        </>
      }
    />,
  );
}

function More(): VNode {
  const { finale } = useRoom();
  return (
    <MoreSheet>
      <GiveHelpButton />
      <RequestButtons />
      <EveningActions />
      <div class="row">
        <Button icon="book" onClick={() => openSheet(<RulesSheet />)}>
          {t("common.howToPlay")}
        </Button>
        {finale.table.value && <Button onClick={openResult}>{t("table.lastResult")}</Button>}
      </div>
    </MoreSheet>
  );
}

function LastResult(): VNode | null {
  const room = useRoom();
  const table = room.ended.value ?? room.finale.table.value;
  if (!table) return null;
  return (
    <ResultSheet table={table}>
      <BestGuessers />
      <ReviewButton game={table} names={playerNames(room, table.result)} />
    </ResultSheet>
  );
}
