import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Around, guessAt } from "../around/entry.tsx";
import { AloneCard } from "../crowd/AloneCard.tsx";
import { CheerPicker } from "../crowd/CheerPicker.tsx";
import { Gallery } from "../crowd/Gallery.tsx";
import { Queue } from "../crowd/Queue.tsx";
import { Scoreboard } from "../crowd/Scoreboard.tsx";
import { WhoIsWho } from "../door/WhoIsWho.tsx";
import { eveningParts, loadEveningWhenUsed } from "../evening/entry.ts";
import { guardBack } from "../platform/back-button.ts";
import { useClient } from "../state/context.ts";
import { keepRoomGames, WhileYouWait } from "../study/entry.tsx";
import { Actions } from "../table/Actions.tsx";
import { Attention } from "../table/attention.ts";
import { giveTableCues } from "../table/cues.ts";
import { LiveBoard } from "../table/LiveBoard.tsx";
import { DrawOffer, LineDown, News, SoundIsOff } from "../table/notices.tsx";
import { Players } from "../table/Players.tsx";
import { Status } from "../table/Status.tsx";
import { AfterFirstFrame } from "../ui/AfterFirstFrame.tsx";
import { Button } from "../ui/Button.tsx";
import { closeSheet } from "../ui/Sheet.tsx";
import { VoiceDock } from "../voice/entry.tsx";
import { t } from "../words/index.ts";
import { Header } from "./Header.tsx";
import { Later, prefetchSheets, withSheets } from "./lazy-sheets.ts";
import { announceRoomNews } from "./room-news.ts";
import { WaitingOffer } from "./WaitingOffer.tsx";

/** Every part above the lists has a fixed size, so nothing ever moves under a finger. */
export function RoomScreen(): VNode {
  const client = useClient();
  const isConnected = client.line.status.value === "up";
  useLayoutEffect(() => giveTableCues(client.room), [client]);
  useLayoutEffect(() => announceRoomNews(client), [client]);
  useLayoutEffect(() => keepRoomGames(client), [client]);
  useLayoutEffect(() => loadEveningWhenUsed(client), [client]);
  const evening = eveningParts.value;
  useEffect(() => (isConnected ? prefetchSheets() : undefined), [isConnected]);
  const hasEnded = client.room.ended.value !== null;
  const isPlaying = client.room.isPlaying.value;
  useEffect(() => {
    if (isPlaying) return guardBack(() => withSheets((sheets) => sheets.askToLeave(client)));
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
        <Gallery onOpen={() => withSheets((sheets) => sheets.openPeople())} />
        {/* Only the first of these shows, so the most pressing comes first. */}
        <div class="notices">
          <LineDown />
          <Around part="Requests" />
          <DrawOffer />
          <News />
          <WhoIsWho onHostPanel={() => withSheets((sheets) => sheets.openHostPanel())} />
          {evening && <evening.Questions />}
          <Around part="HelpGiven" />
          <SoundIsOff />
        </div>
      </div>
      {evening && <evening.Strip />}
      {evening && <evening.Series />}
      <Players>
        <Around part="PlayerMarks" />
      </Players>
      <LiveBoard onWatcherTap={(square) => guessAt(client, square)}>
        <Around part="BoardMarks" />
        {hasEnded && <Later>{({ Finale }) => <Finale />}</Later>}
        <AloneCard onInvite={() => withSheets((sheets) => sheets.openInvite())} />
      </LiveBoard>
      <div class="controls">
        <div class="now">
          <Status
            reword={evening?.rewordStatus}
            onResult={() => withSheets((sheets) => sheets.openResult())}
          />
          <Actions Watcher={evening?.WatcherAction}>
            <WaitingOffer />
          </Actions>
          <Around part="PlayOn" />
        </div>
        <div class="dock">
          <VoiceDock />
          <CheerPicker>
            <Later>{({ CheerTray }) => <CheerTray />}</Later>
          </CheerPicker>
          <Button icon="more" onClick={() => withSheets((sheets) => sheets.openMore())}>
            {t.more}
          </Button>
        </div>
      </div>
      <div class="lists">
        <AfterFirstFrame>
          <Queue />
          <WhileYouWait />
          <Scoreboard
            onPerson={(id) => withSheets((sheets) => sheets.openPerson(id))}
            onHistory={() => withSheets((sheets) => sheets.openHistory())}
            onPicture={() => withSheets((sheets) => sheets.openStandings())}
          >
            {evening && <evening.WhichPoints />}
          </Scoreboard>
          <Around part="SittingGuessers" />
        </AfterFirstFrame>
      </div>
      <Attention />
    </main>
  );
}
