import type hinglish from "../hi-Latn/display.ts";

export default {
  title: "The big screen",
  about: "Shows a room's game on a television or a laptop, for everyone to watch.",
  roomCode: "The room's code",
  show: "Show it here",
  connectAgain: "Connect again",
  openElsewhere: "This room's big screen is open in another tab.",
  fullScreen: "Full screen",
  scanToJoin: "Scan to join",
  locked: "The room is locked",
  playFromPhones: "Tap “I want to play” on your phone.",
  guessOnPhones: "Guess the move on your phone",
  haveGuessed: (count: number): string => `${count} ${count === 1 ? "has" : "have"} guessed`,
  otherBoards: "Other boards",
} satisfies typeof hinglish;
