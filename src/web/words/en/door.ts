import { CODE_LENGTH, ROOM_LIFE_MS } from "../../wire/limits.ts";
import type hinglish from "../hi-Latn/door.ts";
import { DAY_MS } from "../units.ts";

export default {
  // Home
  tagline: "Reversi with friends and family. Two play, everyone cheers!",
  makeRoom: "Make a room",
  haveACode: "Have a room code?",
  go: "Go",
  yourRooms: "Your rooms",
  noLogin: "Free. No login, no install, no ads.",
  trouble: {
    bad_code: `A code has ${CODE_LENGTH} letters or digits (never U), like 7K3M Q9XD.`,
    no_such_room: "No room has that code. Please check it.",
    rate_limited: "Too many tries. Please wait a minute.",
    unavailable:
      "The server is in trouble, or has used up today's free limit. Please try again later.",
    offline: "There is no internet. Please check it and try again.",
    no_answer: "The server did not answer. It may be busy, or the signal weak. Please try again.",
  },
  noPageTitle: "This page is not here",
  noPageText: "The link may have been cut short.",

  // Getting in
  roomCalled: (code: string): string => `Room ${code}`,
  whoseRoom: (host: string): string => `${host}'s room`,
  peopleInside: (count: number): string =>
    `${count} ${count > 1 ? "people are" : "person is"} inside`,
  nobodyInside: "Nobody is inside just now",
  chooseFace: "Choose your face",
  neverPlayed: "Never played? Learn in a minute",
  yourName: "Your name",
  join: "Come in",
  joining: "Joining…",
  noRoomTitle: "This room is not here",
  noRoomText: `The link may be incomplete, or the room closed after ${ROOM_LIFE_MS / DAY_MS} days unused. Ask for a new link, or make your own room.`,
  removedTitle: "You are no longer in this room",
  lineDown: "Connection lost. Reconnecting…",
  serverTrouble: "The server is down or at its daily limit. Still trying…",
  notSent: "Not connected just now. Tap again once you are back.",

  // Getting a place back
  claimTitle: "Getting a place back",
  beenHereHint: "Been here before? Type the name that you used then.",
  iAm: (name: string): string => `I am ${name}`,
  thatIsMe: "Yes, that is me",
  claimWaiting: "We have asked the room, and are waiting for a yes.",
  claimAwaitsAnyone: "Nobody is here to ask. We will ask whoever comes next.",
  claimAwaitsWitness: "Nobody who knows you is here. We will ask when one comes.",
  stopAsking: "Stop asking",
} satisfies typeof hinglish;
