import type { VNode } from "preact";
import { useIsInRoom } from "../state/context.ts";
import { LanguageChoice } from "../ui/LanguageChoice.tsx";
import type { Activity, OpenActivity } from "./activity.ts";
import { LiveScore } from "./LiveScore.tsx";
import { Lesson } from "./lesson/Lesson.tsx";
import { Practice } from "./practice/Practice.tsx";
import { OpenGame } from "./review/OpenGame.tsx";
import "./study.css";
import "./review/review.css";

/** Practice, the lesson or a review, in a room or on a page of its own. */
export function Study({ activity, onOpen }: { activity: Activity; onOpen: OpenActivity }): VNode {
  const inRoom = useIsInRoom();
  const practise = (): void =>
    inRoom ? onOpen({ kind: "practice" }) : location.assign("/practice");
  return (
    <div class={`stage ${activity.kind} ${inRoom ? "in-room" : ""}`}>
      {inRoom && <LiveScore />}
      {activity.kind === "practice" && <Practice onOpen={onOpen} />}
      {activity.kind === "learn" && <Lesson onFinish={practise} />}
      {activity.kind === "review" && <OpenGame text={activity.text} names={activity.names} />}
      {!inRoom && <LanguageChoice />}
    </div>
  );
}
