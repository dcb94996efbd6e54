import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { nameOf } from "../state/names.ts";
import { type VoiceMark, voiceMarks } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { openSheet } from "../ui/Sheet.tsx";
import type { PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import type { Session } from "./session.ts";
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

export function MicSwitch({ session }: { session: Session }): VNode | null {
  if (session.choices.sameRoom.value) return null;
  const state = session.microphone.state.value;
  return session.micOn.value ? (
    <Button variant="quiet" icon="mic" label={t("voice.mute")} onClick={() => session.mute()} />
  ) : (
    <Button
      variant="quiet"
      icon="micOff"
      label={t(`voice.turnOn.${state}`)}
      disabled={state === "asking"}
      onClick={() => session.unmute()}
    />
  );
}

/** Whichever matters most now: turning the sound on, or the microphone on or off. */
function MainButton({ session }: { session: Session }): VNode {
  const state = session.microphone.state.value;
  if (session.choices.sameRoom.value) {
    return <Button onClick={() => session.setSameRoom(false)}>{t("voice.soundOn")}</Button>;
  }
  // Any tap on the page starts the sound. This one gives people something to tap.
  if (session.needsTap.value) {
    return (
      <Button variant="primary" onClick={() => {}}>
        {t("voice.tapToHear")}
      </Button>
    );
  }
  if (session.micOn.value) {
    return (
      <Button icon={session.keptQuiet.value ? undefined : "mic"} onClick={() => session.mute()}>
        {session.keptQuiet.value ? `🤫 ${t("voice.mute")}` : t("voice.mute")}
      </Button>
    );
  }
  return (
    <Button
      variant={state === "lost" ? "primary" : "plain"}
      icon="micOff"
      disabled={state === "asking"}
      onClick={() => session.unmute()}
    >
      {t(`voice.turnOn.${state}`)}
    </Button>
  );
}
