import type hinglish from "../hi-Latn/common.ts";

export default {
  dateLocale: "en-IN",

  // Anywhere
  language: "Language",
  close: "Close",
  notNow: "Not now",
  no: "No",
  ok: "OK",
  loading: "One moment…",
  couldNotLoad: "That did not load. Please check your internet.",
  reload: "Reload the page",
  home: "Home",
  showOnTv: "Show on a TV",
  howToPlay: "How to play",
  copy: "Copy",
  copied: "Copied!",
  copyByHand: "Press and hold the text, then choose Copy.",
  you: "You",
  someone: "Someone",
  colour: { kaala: "Black", safed: "White" },
  gotiOf: { kaala: "Black", safed: "White" },
  yourFace: "Your face",

  // Ways into practice and review, whose own words load with them
  activity: {
    practice: "Play the computer",
    together: "Two on one phone",
    games: "My games",
    learn: "Learn in a minute",
    review: "Review a game",
  },
  whileYouWait: "While you wait",
  whereItTurned: "Where did it turn?",

  // The menu
  menu: "Menu",
  youAreCalled: (name: string): string => `Your name is now ${name}.`,
} satisfies typeof hinglish;
