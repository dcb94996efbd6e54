// Voice: every browser in it has a call with every other, arranged through the room.
//
//   session.ts     this page's seat in voice, and who may be heard
//   call.ts        one connection to one person, which repairs itself
//   speaker.ts     plays that person
//   microphone.ts  the device, and what takes it away
//   relays.ts      STUN and TURN servers, kept fresh
//   marks.ts       the ring and the muted mark on avatars

import type { RoomClient } from "../room/client.ts";
import { Controls, MicSwitch } from "./Controls.tsx";
import { controls } from "./entry.tsx";
import { showMarks } from "./marks.ts";
import { current, Session } from "./session.ts";

export { PersonVoice } from "./PersonVoice.tsx";

export function join(client: RoomClient): void {
  if (current.value || client.standing.value.at !== "inside") return;
  const session = Session.start(client);
  if (!session) return;
  controls.set({
    dock: () => <Controls session={session} />,
    micSwitch: () => <MicSwitch session={session} />,
  });
  session.untilLeaving(showMarks(session), () => controls.set(null));
}
