// Voice. The room says who is in it, and which of two routes the sound takes.
//
//   session.ts      this page's seat in voice, and who may be heard
//   wish.ts         whether this person wants to be heard
//   diagnosis.ts    what is wrong, and whose fault it is
//   direct/         a call with every other member, each of which repairs itself
//   forwarded/      one stream to the forwarding server, and everyone's from it
//   speakers.ts     plays each person
//   microphone.ts   the device, and what takes it away
//   relays.ts       STUN and TURN servers, kept fresh
//   choices.ts      what this person muted, kept through a reload
//   speech.ts       who is speaking

import { addStyles } from "../platform/on-demand.ts";
import { writeSaved } from "../platform/saved.ts";
import type { RoomClient } from "../state/client.ts";
import { toast } from "../ui/Toast.tsx";
import { t } from "../words/index.ts";
import styles from "./call.css?inline";
import { currentSession, Session } from "./session.ts";
import { reportSpeech, showMarks } from "./speech.ts";
import { followUnreachable } from "./unreachable.ts";

addStyles(styles);

export { Controls, MicSwitch } from "./Controls.tsx";
export { PersonVoice } from "./PersonVoice.tsx";
export { currentSession };

export function join(client: RoomClient): void {
  if (currentSession.value || client.admission.value.at !== "inside") return;
  const session = Session.start(client);
  session?.onEnd(showMarks(session), reportSpeech(session), followUnreachable(session));
}

/** For a tab that was in voice until it was reloaded or left. */
export function tellDroppedOut(): void {
  if (currentSession.value) return;
  writeSaved("in-voice", null, "sessionStorage");
  toast(t("voice.droppedOut"));
}
