// The room's sheets, put together from their features. `lazy-sheets.ts` loads this file.

import { HistorySheet } from "../crowd/HistorySheet.tsx";
import { InviteSheet } from "../crowd/InviteSheet.tsx";
import { PersonSheet } from "../crowd/PersonSheet.tsx";
import { StandingsSheet } from "../crowd/StandingsSheet.tsx";
import { HostActions } from "../host/HostActions.tsx";
import { HostSheet } from "../host/HostSheet.tsx";
import { ReviewButton } from "../study/entry.tsx";
import { openSheet } from "../ui/Sheet.tsx";
import { VoiceActions } from "../voice/entry.tsx";
import type { PersonId } from "../wire/types.ts";
import { MenuSheet } from "./MenuSheet.tsx";
import "../crowd/sheets.css";

export const openMenu = (): void => openSheet(<MenuSheet />);
export const openInvite = (): void => openSheet(<InviteSheet />);
export const openStandings = (): void => openSheet(<StandingsSheet />);
export const openHistory = (): void => openSheet(<HistorySheet GameButton={ReviewButton} />);
export const openHostPanel = (): void => openSheet(<HostSheet onPerson={openPerson} />);

export function openPerson(id: PersonId): void {
  openSheet(
    <PersonSheet
      id={id}
      voiceActions={<VoiceActions id={id} />}
      hostActions={<HostActions id={id} />}
    />,
  );
}
