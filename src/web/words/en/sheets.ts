import { LOSS_POINTS, MOVE_MS, RELAXED_FACTOR, WINS_BEFORE_BREAK } from "../../wire/limits.ts";
import type hinglish from "../hi-Latn/sheets.ts";
import { SECOND_MS } from "../units.ts";

export default {
  // Anywhere
  share: "Share",

  // More
  leaveQueue: "Leave queue",
  standUp: "Stand up",
  standUpTitle: "Give up your seat?",
  standUpText: "To play again, you will have to join the queue.",
  standUpYes: "Yes, stand up",
  offerDraw: "Offer draw",
  offerTitle: "Offer a draw?",
  offerYes: "Yes, offer it",
  resign: "Resign",
  resignTitle: "Resign this game?",
  resignText: `The game ends here and you get ${LOSS_POINTS} points.`,
  resignYes: "Yes, resign",
  lastResult: "Last result",
  clockRuns: "The clock keeps running while this is open.",
  stayAndWatch: "You can watch and cheer without playing.",

  // A result
  pointsForWin: "For the win",
  pointsForDraw: "For the draw",
  pointsForPlaying: "For playing",
  bigWin: "Palat diya poora",
  wipeout: "Wipe-out",
  takesBreak: (wins: number): string => `${wins} in a row! The champion takes a break.`,

  // A person
  claimHint: "Is this you, from another phone or browser? Ask for your place and points back.",

  // Inviting
  inviteTitle: "Invite your people",
  roomLink: "The room's link",
  roomName: "Name this room",
  roomNameExample: "Sunday at Nani's",
  save: "Save",
  qrLabel: "The room's QR code",
  orSayCode: "Let them scan it, or read out the code",

  // Past games and the picture of the standings
  gameNumber: (game: number): string => `Game ${game}`,
  standingsTitle: "Our standings",
  savePicture: "Save picture",

  // The menu
  rename: "Change",
  sound: "Sounds and buzz",
  showReactions: "Show everyone's cheers",
  tapTwice: "Two taps to move",
  tapTwiceHint: "Tap to preview, tap again to play.",
  theme: "Theme",
  themes: {
    auto: "Automatic",
    light: "Light",
    dark: "Dark",
  },
  leaveRoom: "Leave room",
  leaveTitle: "Leave this room?",
  leaveText: "Your points stay here. The same link brings you back.",
  leaveInGame: "You are in a game. Leaving now counts as resigning.",
  leaveYes: "Yes, leave",

  // The host
  standingIn: "You are standing in until the host returns.",
  settingHint: {
    dots: "Shows everyone where a move is possible.",
    quiet: "Watchers cannot talk or cheer during a game.",
    champion_break: `After ${WINS_BEFORE_BREAK} wins in a row, others get the table.`,
    relaxed: `${(MOVE_MS * RELAXED_FACTOR) / SECOND_MS} seconds a move, for beginners.`,
    locked: "Nobody new can come in.",
    everyone_plays: "Everyone in the queue is paired, each pair at a board of its own.",
  },

  // The big screen
  openOnTv:
    "Open this address in the browser of a TV or a laptop. Everyone can watch there, and play from their phones.",
  displayLink: "The big screen's link",
  openDisplayHere: "Open it on this device",
  closeDisplays: (count: number): string =>
    count === 1 ? "Close the big screen" : `Close the ${count} big screens`,
  closeDisplaysText: "A closed screen does not come back by itself.",
  closeDisplaysYes: "Yes, close",
} satisfies typeof hinglish;
