// The room's sheets, put together from their features.

import type { VNode } from "preact";
import { CallEveryoneButton } from "../calling/CallEveryone.tsx";
import { PlanButton, PlanSheet } from "../calling/Plan.tsx";
import { HistorySheet } from "../crowd/HistorySheet.tsx";
import { useHistory } from "../crowd/history.ts";
import { InviteSheet } from "../crowd/InviteSheet.tsx";
import { WhatsAppButton } from "../crowd/invitation.tsx";
import { PersonSheet } from "../crowd/PersonSheet.tsx";
import { RoomNameForm } from "../crowd/RoomNameForm.tsx";
import { StandingsSheet } from "../crowd/StandingsSheet.tsx";
import { CloseDisplays, DisplaySheet } from "../display/DisplayControls.tsx";
import { AskToBe } from "../door/identity/EarlierSelf.tsx";
import { EveningActions, MoveToFront } from "../evening/hosting.tsx";
import { BestGuessers } from "../guesses/Guessers.tsx";
import { HostActions } from "../host/HostActions.tsx";
import { HostSheet } from "../host/HostSheet.tsx";
import { AdmitDisplay } from "../host/Lock.tsx";
import { Rivalry } from "../slow/Rivalry.tsx";
import { useRoom } from "../state/context.ts";
import { namesIn } from "../state/names.ts";
import { gotisOn, playerNames } from "../state/narration.ts";
import { GameButtons } from "../study/entry.tsx";
import { ResultSheet } from "../table/ResultSheet.tsx";
import { Button } from "../ui/Button.tsx";
import { Loading } from "../ui/Lazy.tsx";
import { openSheet, Sheet } from "../ui/Sheet.tsx";
import { VoiceActions } from "../voice/entry.tsx";
import type { PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { openSlowGame } from "./slow.tsx";
import "../crowd/sheets.css";
import "../table/sheets.css";

export const openResult = (): void => openSheet(<ShownResult />);
export const openLastResult = (): void => openSheet(<LastResult />);
export const openInvite = (): void =>
  openSheet(
    <InviteSheet
      otherWays={
        <div class="row">
          <PlanButton onOpen={openPlan} />
          <CallEveryoneButton />
        </div>
      }
    >
      <Button
        onClick={() =>
          openSheet(
            <DisplaySheet>
              <AdmitDisplay />
            </DisplaySheet>,
          )
        }
      >
        {t("displayControls.showOnTv")}
      </Button>
    </InviteSheet>,
  );
export const openPlan = (): void =>
  openSheet(
    <PlanSheet>
      <WhatsAppButton />
    </PlanSheet>,
  );
export const openStandings = (): void => openSheet(<StandingsSheet />);
export const openHistory = (): void => openSheet(<HistorySheet GameButtons={GameButtons} />);
export const openHostPanel = (): void =>
  openSheet(
    <HostSheet onPerson={openPerson} nameForm={<RoomNameForm />}>
      <PlanButton onOpen={openPlan} />
      <EveningActions />
      <CloseDisplays />
    </HostSheet>,
  );

export function openPerson(id: PersonId): void {
  openSheet(
    <PersonSheet
      id={id}
      rivalry={<Rivalry id={id} onOpen={openSlowGame} />}
      voiceActions={<VoiceActions id={id} />}
      claim={<AskToBe key={id} id={id} />}
      hostActions={
        <>
          <MoveToFront id={id} />
          <HostActions id={id} />
        </>
      }
    />,
  );
}

/** Of the game that is on the board. It stays open when the next one starts. */
function ShownResult(): VNode | null {
  const room = useRoom();
  const table = room.ended.value ?? room.finale.table.value;
  if (!table) return null;
  const { result, board } = table;
  const names = playerNames(room, result);
  return (
    <ResultSheet game={{ result, names, gotis: gotisOn(board) }}>
      <BestGuessers game={result.game} />
      <GameButtons game={table} names={names} />
    </ResultSheet>
  );
}

/** The room is asked, since this page may have been away when the last game ended. */
function LastResult(): VNode {
  const record = useHistory()?.[0];
  if (!record) {
    return (
      <Sheet title={t("result.title")}>
        <Loading />
      </Sheet>
    );
  }
  const names = namesIn(record);
  return (
    <ResultSheet game={{ ...record, names }}>
      <BestGuessers game={record.result.game} />
      <GameButtons game={record} names={names} />
    </ResultSheet>
  );
}
