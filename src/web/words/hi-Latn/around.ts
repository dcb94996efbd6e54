import { HELP_TIME_FACTOR, TAKE_BACKS_A_GAME } from "../../wire/limits.ts";

export default {
  // Guesses
  onlyWatching: "Abhi aap dekh rahe hain. Khelne ke liye line mein lagiye.",
  tapToGuess: (name: string): string => `${name} ki chaal kahan? Tap karke bataiye.`,
  tapToAdvise: (name: string): string => `Tap karke ${name} ko salah dijiye.`,
  guessADot: "Agli chaal ka andaaza lagaiye: sunehre bindu par tap kijiye.",
  cannotPlayThere: (name: string): string =>
    `Wahan ${name} ki chaal nahi banti. Koi aur jagah chuniye.`,
  yourGuess: (square: string): string => `Aapka andaaza: ${square}. Chahein to badal lijiye.`,
  onlyMove: "Ek hi chaal ho to andaaza nahi gina jaata.",
  youWereRight: (right: number): string => `Sahi pakde! Is baazi mein ${right} sahi.`,
  guessedIt: (names: string): string => `${names} ka andaaza sahi!`,
  nobodyGuessed: "Yeh chaal kisi ne nahi sochi thi!",
  bestGuesser: (names: string, right: number): string =>
    `Andaaze ke ustaad: ${names} (${right} sahi)`,
  rightGuesses: "Sahi andaaze",
  guessesAreNotPoints: "Is baithak ki poori hui baaziyon ke. Inse points nahi badalte.",

  // Madad
  giveAHand: "Madad dein",
  sameHelpAgain: "Phir wahi madad",
  changeHelp: "Madad badlein",
  helpFor: (name: string): string => `${name} ke liye madad`,
  thenTapReady: "Pehle madad, phir Taiyaar.",
  timeLabel: "Zyada samay",
  timeHint: `Har chaal ke liye ${HELP_TIME_FACTOR} guna samay.`,
  adviceLabel: "Salah",
  adviceHint: "Dekhne walon ke andaaze unhein vote bankar dikhenge.",
  cornersLabel: "Kone",
  cornersHint: "Shuru se unke, aur kona kabhi nahi palatta.",
  youHaveCorners: "Kone aapko mile hain, aur ye ek ko hi mil sakte hain.",
  giveThis: "Yeh madad dein",
  giveNoHelp: "Madad hatayein",
  helpTerms: "Sirf is baazi ke liye. Points hamesha jaise milenge.",
  extraTime: "zyada samay",
  cornerCount: (count: number): string => `${count} ${count === 1 ? "kona" : "kone"}`,
  advice: "sabki salah",
  gave: (giver: string, taker: string, what: string): string =>
    `${giver} ne ${taker} ko madad di: ${what}.`,
  gaveYou: (giver: string, what: string): string => `${giver} ne aapko madad di: ${what}.`,
  youGave: (taker: string, what: string): string => `Aapne ${taker} ko madad di: ${what}.`,
  noAdviceWhileQuiet: "Chup-chaap dekho chalu hai, isliye salah band hai.",
  watchersFavour: (square: string): string => `Sabse zyada vote ${square} ko. Faisla aapka.`,
  votesAreSplit: "Vote bante hue hain. Faisla aapka.",
  votesFor: (square: string, votes: number): string => `${square}: ${votes} vote`,
  nextTimeoutEndsHelp: "Ek baar aur der hui to zyada samay nahi milega.",
  extraTimeEnded: (name: string): string => `${name} ko ab sabke jitna hi samay milega.`,

  // A pause
  pause: "Khel rokein",
  askForPause: "Rukne ko kahein",
  pausesLeft: (left: number): string => `Ghadi ruk jayegi. Is baazi mein ${left} baar aur.`,
  asksPause: (name: string): string => `${name} ko thoda rukna hai.`,
  youAskedPause: "Aapne rukne ko kaha hai. Unki haan tak ghadi chalegi.",
  noPause: "Khel nahi ruka. Baari aapki hi hai.",
  moveEndsPause: "Baari aapki hai. Chaal chalte hi khel shuru.",
  pausedFor: (name: string): string => `Ghadi ${name} ki baari par ruki hai.`,
  pauseLeft: (time: string): string => `Khel ${time} mein phir shuru hoga`,
  playOn: "Aage khelein",
  pauseIsOver: "Khel phir se shuru.",

  // A take-back
  takeBack: "Chaal wapas",
  ifTheyAgree: "Aapki pichhli chaal, agar woh maan jayein.",
  whenToTakeBack: `Apni chaal ke turant baad, baazi mein ${TAKE_BACKS_A_GAME} baar.`,
  asksUndo: (name: string): string => `${name} ko chaal wapas leni hai.`,
  youAskedUndo: "Aapne chaal wapas maangi hai.",
  tookBack: (name: string, square: string): string => `${name} ne ${square} wali chaal wapas li.`,
  youTookBack: "Chaal wapas ho gayi. Phir se chaliye.",
  moveStands: "Chaal wapas nahi hui.",

  // Answers
  allow: "Theek hai",
  neverMind: "Rehne dein",
};
