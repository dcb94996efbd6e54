import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { ComingButton, PlanStrip } from "../calling/Plan.tsx";
import { SameTimeNextWeek } from "../calling/PlanForm.tsx";
import { AloneCard } from "../crowd/AloneCard.tsx";
import { CheerPicker } from "../crowd/CheerPicker.tsx";
import { IdentityNotices, SpareKeyOffer } from "../door/identity/IdentityNotices.tsx";
import { EveningStrip } from "../evening/EveningStrip.tsx";
import { EveningNotices } from "../evening/notices.tsx";
import { Series } from "../evening/scores.tsx";
import { GuessMarks } from "../guesses/GuessMarks.tsx";
import { guessesOf } from "../guesses/guesses.ts";
import { remarkOn } from "../guesses/remarks.ts";
import { HostNotices } from "../host/HostNotices.tsx";
import { guardBack } from "../platform/back-button.ts";
import { keepEverythingOffline } from "../platform/offline.ts";
import { PauseClock } from "../requests/PauseClock.tsx";
import { Requests } from "../requests/Requests.tsx";
import { openOnArrival } from "../slow/games.ts";
import { SlowNews, SlowStrip } from "../slow/on-the-screen.tsx";
import { useClient } from "../state/context.ts";
import { openActivity } from "../study/entry.tsx";
import { Actions } from "../table/Actions.tsx";
import { Attention } from "../table/attention.ts";
import { Finale } from "../table/Finale.tsx";
import { LiveBoard } from "../table/LiveBoard.tsx";
import { DrawOffer, News } from "../table/notices.tsx";
import { Players } from "../table/Players.tsx";
import { Status } from "../table/Status.tsx";
import { Button } from "../ui/Button.tsx";
import { closeSheet } from "../ui/Sheet.tsx";
import { VoiceDock } from "../voice/entry.tsx";
import { t } from "../words/index.ts";
import { Balcony } from "./Balcony.tsx";
import { followRoom } from "./follow-room.ts";
import { isLaptop } from "./laptop.ts";
import { askToLeave } from "./leaving.tsx";
import { People } from "./People.tsx";
import { openHostPanel, openInvite, openPlan, openResult } from "./sheets.tsx";
import { openSlowGame, openSlowLobby } from "./slow.tsx";
import { WaitingOffer } from "./WaitingOffer.tsx";

/** Leaves a slow network to the room's first snapshots and taps. */
const KEEP_OFFLINE_AFTER_MS = 3000;

/** One screenful. `layout.css` says what gives way when that is small. */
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
    openOnArrival(client, openSlowGame);
    // A sheet must not outlast the room that it is about.
    return closeSheet;
  }, []);
  const slowGame = <Button onClick={openSlowLobby}>{t("slow.game")}</Button>;
  const practice = (
    <Button icon="computer" onClick={() => openActivity({ kind: "practice" })}>
      {t("study.activity.practice")}
    </Button>
  );
  return (
    <main class="room">
      <Balcony />
      <div class="strips">
        <EveningStrip />
        <SlowStrip onOpen={openSlowGame} onLobby={openSlowLobby} />
        <PlanStrip onOpen={openPlan} />
      </div>
      <Players>
        <PauseClock />
        <Series />
      </Players>
      <div class="stage">
        <LiveBoard onWatcherTap={(square) => guesses.tap(square)}>
          <GuessMarks />
          <Finale />
          <AloneCard
            ifEarly={
              <>
                <ComingButton onOpen={openPlan} />
                <Button icon="bulb" onClick={() => openActivity({ kind: "learn" })}>
                  {t("study.activity.learn")}
                </Button>
                {practice}
                {slowGame}
              </>
            }
          >
            <Button icon="invite" onClick={openInvite}>
              {t("invite.otherWays")}
            </Button>
            {practice}
            {slowGame}
          </AloneCard>
        </LiveBoard>
      </div>
      <div class="controls">
        {/* Only the first of these shows, so the most pressing comes first. */}
        <div class="notices" hidden={!isConnected}>
          <Requests />
          <DrawOffer />
          <SlowNews onOpen={openSlowGame} />
          <News />
          <IdentityNotices onHostPanel={openHostPanel} />
          <HostNotices />
          <EveningNotices />
          <SameTimeNextWeek />
          <SpareKeyOffer />
        </div>
        <Status remark={() => remarkOn(client.room, guesses)} onResult={openResult} />
        <Actions>
          <WaitingOffer />
        </Actions>
        <div class="dock">
          <VoiceDock />
          <CheerPicker />
        </div>
      </div>
      {isLaptop.value && <People />}
      <Attention />
    </main>
  );
}
