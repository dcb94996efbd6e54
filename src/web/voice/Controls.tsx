import type { VNode } from "preact";
import { Button } from "../ui/Button.tsx";
import { openSheet } from "../ui/Sheet.tsx";
import { words } from "../words/voice.ts";
import type { Session } from "./session.ts";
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
          <small>
            {words.voice} · {Math.max(1, session.members.value.length)} ›
          </small>
          <span aria-live="polite">{words.status[status]}</span>
        </span>
      </button>
    </>
  );
}

export function MicSwitch({ session }: { session: Session }): VNode | null {
  if (session.sameRoom.value) return null;
  const state = session.microphone.state.value;
  return session.micOn.value ? (
    <Button variant="quiet" icon="mic" label={words.mute} onClick={() => session.mute()} />
  ) : (
    <Button
      variant="quiet"
      icon="micOff"
      label={words.turnOn[state]}
      disabled={state === "asking"}
      onClick={() => session.unmute()}
    />
  );
}

/** Whichever matters most now: turning the sound on, or the microphone on or off. */
function MainButton({ session }: { session: Session }): VNode {
  const state = session.microphone.state.value;
  if (session.sameRoom.value) {
    return <Button onClick={() => session.setSameRoom(false)}>{words.soundOn}</Button>;
  }
  // Any tap on the page starts the sound. This one gives people something to tap.
  if (session.needsTap.value) {
    return (
      <Button variant="primary" onClick={() => {}}>
        {words.tapToHear}
      </Button>
    );
  }
  if (session.micOn.value) {
    return (
      <Button icon={session.keptQuiet.value ? undefined : "mic"} onClick={() => session.mute()}>
        {session.keptQuiet.value ? `🤫 ${words.mute}` : words.mute}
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
      {words.turnOn[state]}
    </Button>
  );
}
