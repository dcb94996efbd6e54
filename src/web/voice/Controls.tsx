import type { VNode } from "preact";
import { language } from "../i18n/index.ts";
import { useStore } from "../lib/store.ts";
import { Button } from "../ui/Button.tsx";
import { openSheet } from "../ui/Sheet.tsx";
import type { Session } from "./session.ts";
import { words } from "./strings.ts";
import { VoiceSheet } from "./VoiceSheet.tsx";

/** Voice's part of the dock: the one thing to do now, and the status, which opens the rest. */
export function Controls({ session }: { session: Session }): VNode {
  useStore(session.changes);
  useStore(language);
  const { status } = session;
  return (
    <>
      <MainButton session={session} />
      <button
        type="button"
        class={`button plain voice-status ${status}`}
        aria-haspopup="dialog"
        onClick={() => openSheet(() => <VoiceSheet session={session} />)}
      >
        <span>
          <small>
            {words().voice} · {Math.max(1, session.members.length)} ›
          </small>
          <span aria-live="polite">{words().status[status]}</span>
        </span>
      </button>
    </>
  );
}

export function MicSwitch({ session }: { session: Session }): VNode | null {
  useStore(session.changes);
  if (session.sameRoom) return null;
  const { state } = session.microphone;
  return session.micOn ? (
    <Button look="quiet" icon="mic" label={words().mute} onClick={() => session.mute()} />
  ) : (
    <Button
      look="quiet"
      icon="micOff"
      label={words().turnOn[state]}
      disabled={state === "asking"}
      onClick={() => session.unmute()}
    />
  );
}

function MainButton({ session }: { session: Session }): VNode {
  const w = words();
  const { state } = session.microphone;
  if (session.sameRoom) {
    return <Button onClick={() => session.setSameRoom(false)}>{w.soundOn}</Button>;
  }
  // Any tap on the page starts the sound. This one gives people something to tap.
  if (session.needsTap) {
    return (
      <Button look="primary" onClick={() => {}}>
        {w.tapToHear}
      </Button>
    );
  }
  if (session.micOn) {
    return (
      <Button icon={session.hushed ? undefined : "mic"} onClick={() => session.mute()}>
        {session.hushed ? `🤫 ${w.mute}` : w.mute}
      </Button>
    );
  }
  return (
    <Button
      look={state === "lost" ? "primary" : "plain"}
      icon="micOff"
      disabled={state === "asking"}
      onClick={() => session.unmute()}
    >
      {w.turnOn[state]}
    </Button>
  );
}
