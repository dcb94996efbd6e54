// Voice: every browser in it has a call with every other, arranged through the room.
//
//   session.ts     this page's seat in voice, and who may be heard
//   call.ts        one connection to one person, which repairs itself
//   speaker.ts     plays that person
//   microphone.ts  the device, and what takes it away
//   relays.ts      STUN and TURN servers, kept fresh
//   marks.ts       the ring and the muted mark on avatars

import type { RoomClient } from "../state/client.ts";
import { showMarks } from "./marks.ts";
import { currentSession, Session } from "./session.ts";

export { Controls, MicSwitch } from "./Controls.tsx";
export { PersonVoice } from "./PersonVoice.tsx";
export { currentSession };

export function join(client: RoomClient): void {
  if (currentSession.value || client.admission.value.at !== "inside") return;
  const session = Session.start(client);
  session?.onEnd(showMarks(session));
}
