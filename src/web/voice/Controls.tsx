import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { nameOf } from "../state/names.ts";
import { type VoiceMark, voiceMarks } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import type { IconName } from "../ui/Icon.tsx";
import { openSheet } from "../ui/Sheet.tsx";
import type { PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import type { Action, Session } from "./session.ts";
import { namesOfUnreachable } from "./unreachable.ts";
import { VoiceSheet } from "./VoiceSheet.tsx";

/** Voice's part of the dock: the one thing to do now, and the status, which opens the rest. */
export function Controls({ session }: { session: Session }): VNode {
  const status = session.status.value;
  return (
    <>
      <MainButton session={session} />
      <button
        type="button"
        class={`button plain voice-status ${status}`}
        aria-haspopup="dialog"
        onClick={() => openSheet(<VoiceSheet session={session} />)}
      >
        <span>
          <Caption session={session} />
          <span aria-live="polite">{t(`voice.status.${status}`)}</span>
        </span>
      </button>
    </>
  );
}

/** Who cannot be reached, or else who is speaking, since a face in a crowd is too small to tell. */
function Caption({ session }: { session: Session }): VNode {
  const caption = useComputed(() => {
    const { room } = session.client;
    const isSpeaking = ([id, mark]: [PersonId, VoiceMark]): boolean =>
      mark === "speaking" && id !== room.me.value;
    const speakers = [...voiceMarks.value].filter(isSpeaking).map(([id]) => nameOf(room, id));
    if (session.unreachable.value.length > 0) return `⚠️ ${namesOfUnreachable(session)}`;
    if (speakers.length > 0) return `🔊 ${speakers.join(", ")}`;
    return `${t("voice.title")} · ${Math.max(1, session.members.value.length)} ›`;
  });
  return <small>{caption.value}</small>;
}

/** The microphone's button alone, with no words. */
export function MicSwitch({ session }: { session: Session }): VNode | null {
  if (session.sameRoom.value) return null;
  const action = session.micAction.value;
  return (
    <Button
      variant="quiet"
      icon={action === "mute" ? "mic" : "micOff"}
      label={t(`voice.action.${action}`)}
      aria-disabled={!session.canTap(action)}
      onClick={() => session.tap(action)}
    />
  );
}

const ICONS: Partial<Record<Action, IconName>> = {
  mute: "mic",
  asking: "micOff",
  unmute: "micOff",
  useMic: "micOff",
  fixMic: "micOff",
};

function MainButton({ session }: { session: Session }): VNode {
  const action = session.mainAction.value;
  const isHushed = action === "mute" && session.keptQuiet.value;
  return (
    <Button
      variant={action === "tapToHear" || action === "fixMic" ? "primary" : "plain"}
      icon={isHushed ? undefined : ICONS[action]}
      aria-disabled={!session.canTap(action)}
      onClick={() => session.tap(action)}
    >
      {`${isHushed ? "🤫 " : ""}${t(`voice.action.${action}`)}`}
    </Button>
  );
}
