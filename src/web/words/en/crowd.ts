import type hinglish from "../hi-Latn/crowd.ts";

export default {
  // Inviting
  invite: "Invite",
  invitation: (inviter: string, place: string): string =>
    `${inviter} here! Come and play Palat Do (Reversi) in ${place}. Just open the link and type your name:`,
  roomOf: (name: string): string => `${name}'s room`,
  myRoom: "my room",
  roomIsCalled: (name: string): string => `This room is now “${name}”.`,
  sendOnWhatsApp: "Send on WhatsApp",
  aloneTitle: "Your room is ready!",
  aloneText: "Now send the link to your people.",
  otherWays: "Link or QR code",

  // Reactions
  joinVoice: "Join voice",
  react: "Cheer",
  quiet: "Quiet",
  reaction: {
    clap: "Applause",
    laugh: "Laughter",
    wow: "Surprise",
    fire: "Fire",
    heart: "Heart",
    think: "Thinking",
    wah: "Wah!",
    shabash: "Shabash!",
    arre: "Arre!",
    kya_chaal: "Kya chaal!",
    palat_do: "Palat do!",
    koi_nahi: "Koi nahi!",
  },

  // The queue and the scoreboard
  queue: "Queue",
  queueEmpty: "Nobody is waiting.",
  whoIsHere: "Who is here",
  hasArrived: (name: string): string => `${name} is here!`,
  next: "Next",
  away: "away",
  host: "Host",
  scoreboard: "Scoreboard",
  showEveryone: (count: number): string => `Show all ${count}`,
  hereNow: (people: number): string => `${people} here`,
  points: "points",
  record: (wins: number, games: number): string => `Played ${games}, won ${wins}`,
  recentGames: "Recent games",
  standingsPicture: "Score picture",
} satisfies typeof hinglish;
