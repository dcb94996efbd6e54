import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { addStyles } from "../platform/on-demand.ts";
import { holdReloadWhile } from "../platform/updates.ts";
import { useIsInRoom } from "../state/context.ts";
import { LanguageChoice } from "../ui/LanguageChoice.tsx";
import { type Activity, type OpenActivity, type Opening, practicePath } from "./activity.ts";
import { MyGames } from "./games/MyGames.tsx";
import { InRoom } from "./InRoom.tsx";
import inRoomStyles from "./in-room.css?inline";
import { Lessons } from "./lesson/Lessons.tsx";
import { Practice } from "./practice/Practice.tsx";
import { MyPuzzles } from "./puzzles/MyPuzzles.tsx";
import { OpenGame } from "./review/OpenGame.tsx";
import { Review } from "./review/Review.tsx";
import reviewStyles from "./review/review.css?inline";
import { ShareResult } from "./showing/ShareResult.tsx";
import studyStyles from "./study.css?inline";

addStyles(inRoomStyles + reviewStyles + studyStyles);

interface Props {
  activity: Activity;
  /** Opens another activity in a sheet. */
  onOpen: OpenActivity;
}

/** One activity, in a room or on a page of its own. */
export function Study({ activity, onOpen }: Props): VNode {
  const inRoom = useIsInRoom();
  // A practice game is saved at each move, but the place in a lesson or a review is not.
  useEffect(
    () => holdReloadWhile(() => ["learn", "review", "puzzles"].includes(activity.kind)),
    [activity],
  );
  // Outside a room practice has its own page, so that two boards never share one saved game.
  const practise = (opening: Opening): void =>
    inRoom ? onOpen({ kind: "practice", opening }) : location.assign(practicePath(opening));
  const stage = (
    <div class={`stage ${activity.kind}`}>
      {contents(activity, onOpen, practise)}
      {!inRoom && <LanguageChoice />}
    </div>
  );
  return inRoom ? <InRoom>{stage}</InRoom> : stage;
}

function contents(
  activity: Activity,
  onOpen: OpenActivity,
  practise: (opening: Opening) => void,
): VNode {
  switch (activity.kind) {
    case "practice":
      return <Practice slot="practice" opening={activity.opening} onOpen={onOpen} />;
    case "together":
      return <Practice slot="together" onOpen={onOpen} />;
    case "learn":
      return <Lessons onPractise={practise} />;
    case "share":
      return <ShareResult {...activity} />;
    case "games":
      return <MyGames onOpen={onOpen} />;
    case "puzzles":
      return <MyPuzzles onOpen={onOpen} onPlayOn={practise} />;
    case "review":
      return activity.game ? (
        <Review game={activity.game} names={activity.names} onPlayOn={practise} />
      ) : (
        <OpenGame link={activity.link} typed={activity.typed} onPlayOn={practise} />
      );
  }
}
