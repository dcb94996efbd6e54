// A room as it is seen from across a living room: the players, the board, and the crowd.

import type { VNode } from "preact";
import { lineTrouble } from "../state/narration.ts";
import { Button } from "../ui/Button.tsx";
import { Wordmark } from "../ui/CoverPage.tsx";
import { LanguageChoice } from "../ui/LanguageChoice.tsx";
import { MeetingTime } from "../ui/MeetingTime.tsx";
import { PodiumView } from "../ui/Podium.tsx";
import type { Reaction } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { Join, Shouts, Standings, WhoIsNext } from "./Crowd.tsx";
import type { Connection } from "./connection.ts";
import { Lobby } from "./Lobby.tsx";
import { Match, Sitting } from "./Match.tsx";
import { Pages } from "./Pages.tsx";
import { Pairings } from "./Pairings.tsx";
import { MainBoard, OtherBoards } from "./Stage.tsx";
import { sceneOf } from "./scene.ts";

interface Props {
  connection: Connection;
  cheerOf: (reaction: Reaction) => string;
}

export function Screen({ connection, cheerOf }: Props): VNode {
  const { room, line, code } = connection;
  const { name, plan, boards = 0 } = room.details.value;
  const scene = sceneOf(connection);
  const podium = scene === "podium" && room.podium.value;
  const status = line.status.value;
  return (
    <main class={`tv ${boards > 1 ? "many" : ""}`}>
      <header class="tv-title">
        <h1>{name ? <bdi>{name}</bdi> : <Wordmark />}</h1>
        <Sitting room={room} />
        {plan && room.phase.value === "waiting" && (
          <p>
            <MeetingTime at={plan.at} />
          </p>
        )}
      </header>
      {scene === "lobby" && <Lobby room={room} code={code} />}
      {scene === "pairings" && <Pairings room={room} />}
      {scene === "game" && (
        <>
          <Match connection={connection} />
          <div class="tv-stage">
            <MainBoard connection={connection} />
            {boards > 1 && <OtherBoards connection={connection} />}
          </div>
        </>
      )}
      {podium && (
        <div class="tv-podium">
          <PodiumView podium={podium} Holder={Pages} />
        </div>
      )}
      {scene !== "lobby" && (
        <div class="tv-crowd">
          {!podium && <WhoIsNext room={room} />}
          {!podium && <Standings room={room} />}
          <Join code={code} isLocked={room.details.value.settings.locked} />
        </div>
      )}
      <Shouts connection={connection} cheerOf={cheerOf} />
      {status !== "up" && (
        <p class="tv-trouble" role="alert">
          {lineTrouble(status)}
        </p>
      )}
      <Tools />
    </main>
  );
}

/**
 * The language and full screen. They are out of sight until a pointer or the focus comes to them.
 */
function Tools(): VNode {
  return (
    <div class="tv-tools">
      <LanguageChoice />
      {document.fullscreenEnabled && (
        <Button onClick={() => document.documentElement.requestFullscreen()}>
          {t("display.fullScreen")}
        </Button>
      )}
    </div>
  );
}
