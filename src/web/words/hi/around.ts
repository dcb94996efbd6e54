import { HELP_TIME_FACTOR, TAKE_BACKS_A_GAME } from "../../wire/limits.ts";
import type hinglish from "../hi-Latn/around.ts";

export default {
  // Guesses
  onlyWatching: "अभी आप देख रहे हैं। खेलने के लिए लाइन में लगिए।",
  tapToGuess: (name: string): string => `${name} की चाल कहाँ? टैप करके बताइए।`,
  tapToAdvise: (name: string): string => `टैप करके ${name} को सलाह दीजिए।`,
  guessADot: "अगली चाल का अंदाज़ा लगाइए: सुनहरे बिंदु पर टैप कीजिए।",
  cannotPlayThere: (name: string): string => `वहाँ ${name} की चाल नहीं बनती। कोई और जगह चुनिए।`,
  yourGuess: (square: string): string => `आपका अंदाज़ा: ${square}। चाहें तो बदल लीजिए।`,
  onlyMove: "एक ही चाल हो तो अंदाज़ा नहीं गिना जाता।",
  youWereRight: (right: number): string => `सही पकड़े! इस बाज़ी में ${right} सही।`,
  guessedIt: (names: string): string => `${names} का अंदाज़ा सही!`,
  nobodyGuessed: "यह चाल किसी ने नहीं सोची थी!",
  bestGuesser: (names: string, right: number): string => `अंदाज़े के उस्ताद: ${names} (${right} सही)`,
  rightGuesses: "सही अंदाज़े",
  guessesAreNotPoints: "इस बैठक की पूरी हुई बाज़ियों के। इनसे अंक नहीं बदलते।",

  // Madad
  giveAHand: "मदद दें",
  sameHelpAgain: "फिर वही मदद",
  changeHelp: "मदद बदलें",
  helpFor: (name: string): string => `${name} के लिए मदद`,
  thenTapReady: "पहले मदद, फिर तैयार।",
  timeLabel: "ज़्यादा समय",
  timeHint: `हर चाल के लिए ${HELP_TIME_FACTOR} गुना समय।`,
  adviceLabel: "सलाह",
  adviceHint: "देखने वालों के अंदाज़े उन्हें वोट बनकर दिखेंगे।",
  cornersLabel: "कोने",
  cornersHint: "शुरू से उनके, और कोना कभी नहीं पलटता।",
  youHaveCorners: "कोने आपको मिले हैं, और ये एक को ही मिल सकते हैं।",
  giveThis: "यह मदद दें",
  giveNoHelp: "मदद हटाएँ",
  helpTerms: "सिर्फ़ इस बाज़ी के लिए। अंक हमेशा जैसे मिलेंगे।",
  extraTime: "ज़्यादा समय",
  cornerCount: (count: number): string => `${count} ${count === 1 ? "कोना" : "कोने"}`,
  advice: "सबकी सलाह",
  gave: (giver: string, taker: string, what: string): string =>
    `${giver} ने ${taker} को मदद दी: ${what}।`,
  gaveYou: (giver: string, what: string): string => `${giver} ने आपको मदद दी: ${what}।`,
  youGave: (taker: string, what: string): string => `आपने ${taker} को मदद दी: ${what}।`,
  noAdviceWhileQuiet: "चुपचाप देखो चालू है, इसलिए सलाह बंद है।",
  watchersFavour: (square: string): string => `सबसे ज़्यादा वोट ${square} को। फ़ैसला आपका।`,
  votesAreSplit: "वोट बँटे हुए हैं। फ़ैसला आपका।",
  votesFor: (square: string, votes: number): string => `${square}: ${votes} वोट`,
  nextTimeoutEndsHelp: "एक बार और देर हुई तो ज़्यादा समय नहीं मिलेगा।",
  extraTimeEnded: (name: string): string => `${name} को अब सबके जितना ही समय मिलेगा।`,

  // A pause
  pause: "खेल रोकें",
  askForPause: "रुकने को कहें",
  pausesLeft: (left: number): string => `घड़ी रुक जाएगी। इस बाज़ी में ${left} बार और।`,
  asksPause: (name: string): string => `${name} को थोड़ा रुकना है।`,
  youAskedPause: "आपने रुकने को कहा है। उनकी हाँ तक घड़ी चलेगी।",
  noPause: "खेल नहीं रुका। बारी आपकी ही है।",
  moveEndsPause: "बारी आपकी है। चाल चलते ही खेल शुरू।",
  pausedFor: (name: string): string => `घड़ी ${name} की बारी पर रुकी है।`,
  pauseLeft: (time: string): string => `खेल ${time} में फिर शुरू होगा`,
  playOn: "आगे खेलें",
  pauseIsOver: "खेल फिर से शुरू।",

  // A take-back
  takeBack: "चाल वापस",
  ifTheyAgree: "आपकी पिछली चाल, अगर वे मान जाएँ।",
  whenToTakeBack: `अपनी चाल के तुरंत बाद, बाज़ी में ${TAKE_BACKS_A_GAME} बार।`,
  asksUndo: (name: string): string => `${name} को चाल वापस लेनी है।`,
  youAskedUndo: "आपने चाल वापस माँगी है।",
  tookBack: (name: string, square: string): string => `${name} ने ${square} वाली चाल वापस ली।`,
  youTookBack: "चाल वापस हो गई। फिर से चलिए।",
  moveStands: "चाल वापस नहीं हुई।",

  // Answers
  allow: "ठीक है",
  neverMind: "रहने दें",
} satisfies typeof hinglish;
