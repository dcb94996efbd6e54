import { PEOPLE_IN_VOICE } from "../../wire/limits.ts";
import type hinglish from "../hi-Latn/voice.ts";

export default {
  voice: "Voice",
  status: {
    waiting: "Waiting",
    connecting: "Connecting",
    connected: "Connected",
    failed: "Can’t connect",
  },
  waitingHint: "Nobody to talk with yet. You will hear whoever turns on a mic.",
  cannotReach: (names: string) => `Voice can’t reach ${names} just now.`,
  failedHint: "Try switching between Wi-Fi and mobile data.",
  relayDown:
    "The server that carries voice is not answering. Nothing is wrong with your phone or network.",
  retry: "Try again",
  mute: "Mute",
  turnOn: { closed: "Unmute", live: "Unmute", asking: "Mic…", none: "Use mic", lost: "Fix mic" },
  tapToHear: "Tap to hear",
  soundOn: "Turn sound on",
  leave: "Leave voice",
  sameRoom: "We are in the same room",
  sameRoomHint: "Turns off this phone’s mic and speaker, so that nothing howls.",
  silence: "Silence for me",
  silenceHint: "Only you stop hearing them. They are not told.",
  muteForAll: "Mute for everyone",
  onlyTheyUnmute: "Muted. Only they can unmute.",
  member: {
    micOn: "Mic on",
    micOff: "Mic off",
    mutedByHost: "Muted by the host",
    silenced: "Silenced for you",
  },
  noMic: {
    refused: "No mic, but you can listen. To talk, allow the microphone in your browser.",
    busy: "Another app is using the mic, but you can listen. To talk, end that call or recording.",
    absent: "No mic was found, but you can listen. To talk, plug one in.",
    unsupported:
      "This browser gives no mic, but you can listen. To talk, open the link in Chrome or Safari.",
  },
  stillMuted: "Your mic is still off. Unmute when you want to talk.",
  manyAreTalking: "Many mics are on, so yours is off. Unmute when you want to talk.",
  micGaveWay: "You were quiet, so your mic went to someone else. Unmute when you want to talk.",
  droppedOut: "You dropped out of voice. Tap Join voice to go back.",
  hostMutedYou: "The host muted you. Unmute when you want to talk.",
  hushed: "Chup-chaap dekho: nobody hears you until this game ends.",
  heardAgain: "Everyone can hear you again.",
  ended: {
    other_tab: "Voice has moved to your other tab.",
    gave_way: "Voice was full, so a player took your place. You can still watch and cheer.",
    server_failed: `The voice server failed, so voice holds only ${PEOPLE_IN_VOICE} people for now. Join again in a minute.`,
  },
  unsupported: "Voice does not work in this browser. Open the link in Chrome or Safari.",
  notRecorded: "Voice is never recorded.",
} satisfies typeof hinglish;
