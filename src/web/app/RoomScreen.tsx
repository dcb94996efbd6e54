import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { AloneCard } from "../crowd/AloneCard.tsx";
import { CheerPicker } from "../crowd/CheerPicker.tsx";
import { Gallery } from "../crowd/Gallery.tsx";
import { Queue } from "../crowd/Queue.tsx";
import { Scoreboard } from "../crowd/Scoreboard.tsx";
import { IdentityNotices } from "../door/identity/IdentityNotices.tsx";
import { EveningNotices } from "../evening/notices.tsx";
import { EveningStrip } from "../evening/Strip.tsx";
import { Series, WhichPoints } from "../evening/scores.tsx";
import { rewordStatus } from "../evening/status.ts";
import { WatcherAction } from "../evening/WatcherAction.tsx";
import { SittingGuessers } from "../guesses/Guessers.tsx";
import { GuessMarks } from "../guesses/GuessMarks.tsx";
import { guessesOf } from "../guesses/guesses.ts";
import { remarkOn } from "../guesses/remarks.ts";
import { HelpGiven } from "../handicap/Help.tsx";
import { HelpMarks } from "../handicap/HelpMarks.tsx";
import { guardBack } from "../platform/back-button.ts";
import { keepEverythingOffline } from "../platform/offline.ts";
import { PauseClock } from "../requests/PauseClock.tsx";
import { EndPauseButton, Requests } from "../requests/Requests.tsx";
import { useClient } from "../state/context.ts";
import { WhileYouWait } from "../study/entry.tsx";
import { Actions } from "../table/Actions.tsx";
import { Attention } from "../table/attention.ts";
import { Finale } from "../table/Finale.tsx";
import { LiveBoard } from "../table/LiveBoard.tsx";
import { DrawOffer, LineDown, News, SoundIsOff } from "../table/notices.tsx";
import { Players } from "../table/Players.tsx";
import { Status } from "../table/Status.tsx";
import { AfterFirstFrame } from "../ui/AfterFirstFrame.tsx";
import { Button } from "../ui/Button.tsx";
import { closeSheet } from "../ui/Sheet.tsx";
import { VoiceDock } from "../voice/entry.tsx";
import { t } from "../words/index.ts";
import { followRoom } from "./follow-room.ts";
import { Header } from "./Header.tsx";
import { askToLeave } from "./leaving.tsx";
import {
  openHistory,
  openHostPanel,
  openInvite,
  openMore,
  openPeople,
  openPerson,
  openResult,
  openStandings,
} from "./sheets.tsx";
import { WaitingOffer } from "./WaitingOffer.tsx";

/** Leaves a slow network to the room's first snapshots and taps. */
const KEEP_OFFLINE_AFTER_MS = 3000;

/** Every part above the lists has a fixed size, so nothing ever moves under a finger. */
export function RoomScreen(): VNode {
  const client = useClient();
  const guesses = guessesOf(client);
  const isConnected = client.line.status.value === "up";
  useLayoutEffect(() => followRoom(client), [client]);
  useEffect(() => {
    if (!isConnected) return;
    const timer = setTimeout(keepEverythingOffline, KEEP_OFFLINE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isConnected]);
  const isPlaying = client.room.isPlaying.value;
  useEffect(() => {
    if (isPlaying) return guardBack(() => askToLeave(client));
  }, [client, isPlaying]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    // A sheet must not outlast the room that it is about.
    return closeSheet;
  }, []);
  return (
    <main class="room">
      <div class="balcony">
        <Header />
        <Gallery onOpen={openPeople} />
        {/* Only the first of these shows, so the most pressing comes first. */}
        <div class="notices">
          <LineDown />
          <Requests />
          <DrawOffer />
          <News />
          <IdentityNotices onHostPanel={openHostPanel} />
          <EveningNotices />
          <HelpGiven />
          <SoundIsOff />
        </div>
      </div>
      <EveningStrip />
      <Series />
      <Players>
        <HelpMarks />
        <PauseClock />
      </Players>
      <LiveBoard onWatcherTap={(square) => guesses.tap(square)}>
        <GuessMarks />
        <Finale />
        <AloneCard onInvite={openInvite} />
      </LiveBoard>
      <div class="controls">
        <div class="now">
          <Status
            remark={() => remarkOn(client.room, guesses)}
            reword={rewordStatus}
            onResult={openResult}
          />
          <Actions Watcher={WatcherAction}>
            <WaitingOffer />
          </Actions>
          <EndPauseButton />
        </div>
        <div class="dock">
          <VoiceDock />
          <CheerPicker />
          <Button icon="more" onClick={openMore}>
            {t("table.more")}
          </Button>
        </div>
      </div>
      <div class="lists">
        <AfterFirstFrame>
          <Queue />
          <WhileYouWait />
          <Scoreboard onPerson={openPerson} onHistory={openHistory} onPicture={openStandings}>
            <WhichPoints />
          </Scoreboard>
          <SittingGuessers />
        </AfterFirstFrame>
      </div>
      <Attention />
    </main>
  );
}
