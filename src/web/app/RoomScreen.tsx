import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { AloneCard } from "../crowd/AloneCard.tsx";
import { Queue } from "../crowd/Queue.tsx";
import { FloatingReactions, ReactionPicker } from "../crowd/Reactions.tsx";
import { Scoreboard } from "../crowd/Scoreboard.tsx";
import { ClaimPrompt } from "../door/ClaimPrompt.tsx";
import { useClient, useRoom } from "../state/context.ts";
import { playerNames } from "../state/narration.ts";
import { keepRoomGames, ReviewButton, WhileYouWait } from "../study/entry.tsx";
import { Actions } from "../table/Actions.tsx";
import { giveTableCues } from "../table/cues.ts";
import { LiveBoard } from "../table/LiveBoard.tsx";
import { Players } from "../table/Players.tsx";
import { ResultCard } from "../table/ResultCard.tsx";
import { Status } from "../table/Status.tsx";
import { closeSheet } from "../ui/Sheet.tsx";
import { VoiceDock } from "../voice/entry.tsx";
import { Header } from "./Header.tsx";
import { prefetchSheets, withSheets } from "./lazy-sheets.ts";
import { announceRoomNews } from "./room-news.ts";

/** Every part above the lists has a fixed size, so nothing ever moves under a finger. */
export function RoomScreen(): VNode {
  const client = useClient();
  const isConnected = client.line.status.value === "up";
  useLayoutEffect(() => giveTableCues(client.room), [client]);
  useLayoutEffect(() => announceRoomNews(client), [client]);
  useLayoutEffect(() => keepRoomGames(client), [client]);
  useEffect(() => (isConnected ? prefetchSheets() : undefined), [isConnected]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    // A sheet must not outlast the room that it is about.
    return closeSheet;
  }, []);
  return (
    <main class="room">
      <Header />
      <Players />
      <Status />
      <LiveBoard>
        <CardOverBoard />
      </LiveBoard>
      <div class="controls">
        <Actions />
        <div class="dock">
          <VoiceDock />
          <ReactionPicker />
        </div>
        <FloatingReactions />
      </div>
      <div class="lists">
        <Queue />
        <WhileYouWait />
        <Scoreboard
          onPerson={(id) => withSheets((sheets) => sheets.openPerson(id))}
          onHistory={() => withSheets((sheets) => sheets.openHistory())}
          onPicture={() => withSheets((sheets) => sheets.openStandings())}
        />
      </div>
      <ClaimPrompt />
    </main>
  );
}

function CardOverBoard(): VNode | null {
  const room = useRoom();
  const table = room.table.value;
  const { result, phase } = table;
  if (result) {
    return (
      <ResultCard key={result.game} result={result}>
        <ReviewButton game={{ ...table, result }} names={playerNames(room, result)} />
      </ResultCard>
    );
  }
  if (phase !== "waiting") return null;
  return <AloneCard onInvite={() => withSheets((sheets) => sheets.openInvite())} />;
}
