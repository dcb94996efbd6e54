import type hinglish from "../hi-Latn/practice.ts";

/** A colour belongs to the gotis, never to the person. */
const GOTI = { kaala: "काली", safed: "सफ़ेद" };

export default {
  atTheTable: "रूम की बाज़ी",
  live: "लाइव",
  nextGame: "अगली बाज़ी आपकी!",
  placeInQueue: (place) => (place === 1 ? "अगला नंबर आपका" : `लाइन में नंबर ${place}`),

  side: { kaala: "काली गोटी", safed: "सफ़ेद गोटी" },
  sideToMove: (colour) => `${GOTI[colour]} गोटी की बारी`,
  sidePassed: (colour) => `${GOTI[colour]} गोटी की कोई चाल नहीं थी, इसलिए पास।`,
  sideWins: (colour) => `${GOTI[colour]} गोटी की जीत`,
  drawn: "बाज़ी बराबर",
  takeTurns: "बारी-बारी से किसी बिंदु पर टैप कीजिए।",
  startAgain: "नए बोर्ड से फिर शुरू करें?",

  computer: "कंप्यूटर",
  howStrong: "कंप्यूटर कितना तेज़ हो?",
  level: (level) => `लेवल ${level}`,
  levelNames: ["नया", "शौकीन", "खिलाड़ी", "माहिर"],
  topLevel: "उस्ताद",
  yourGotis: "आपकी गोटी (पहली चाल काली की)",
  noClock: "न घड़ी, न अंक। आराम से खेलिए।",
  start: "शुरू करें",
  newGame: "नई बाज़ी",
  undo: "वापस",
  hint: "इशारा",
  review: "रिव्यू",
  yourTurn: (colour) => `आपकी बारी (${GOTI[colour]} गोटी)`,
  thinking: "कंप्यूटर सोच रहा है…",
  youFlipped: (flips) => `आपने ${flips} गोटी पलटी।`,
  tryHere: (square) => `चमकती जगह ${square} पर चलिए`,
  advice: {
    only_move: () => "अभी यही एक चाल है।",
    wipes_out: () => "इससे सामने वाले की सारी गोटियाँ पलट जाती हैं।",
    takes_corner: () => "यह कोना है, और कोने की गोटी कभी नहीं पलटती।",
    forces_pass: () => "इसके बाद सामने वाले के पास चाल नहीं बचती, तो फिर आपकी बारी।",
    counted: ({ margin }) =>
      margin > 0
        ? `आखिर तक सही खेलें तो इससे आप ${margin} गोटी से जीतेंगे।`
        : margin === 0
          ? "आखिर तक दोनों सही खेलें तो इससे बाज़ी बराबर रहती है।"
          : `दोनों सही खेलें तो इससे हार सबसे छोटी रहती है: ${-margin} गोटी की।`,
    wins_corner: () => "सामने वाला कुछ भी चले, अगली बारी में आप कोना ले सकेंगे।",
    stays_forever: () => "यहाँ रखी गोटी अब कभी नहीं पलट सकती।",
    guards_corners: () => "इससे सामने वाले को अभी कोना नहीं मिलता; किसी और चाल से मिल सकता है।",
    fewest_replies: ({ replies }) => `इससे सामने वाले के पास सबसे कम चालें बचती हैं: ${replies}।`,
    flips_fewest: ({ flips }) => `इससे सिर्फ़ ${flips} गोटी पलटती है, और अभी कम पलटना अक्सर अच्छा है।`,
    avoids_corner_side: () => "यह खाली कोने के बगल वाली जगहों से दूर है।",
    looks_best: () => "कई चाल आगे तक देखने पर कंप्यूटर को यही सबसे अच्छी लगी।",
  },
  youWon: "शाबाश, जीत आपकी!",
  youLost: "इस बार कंप्यूटर जीता",
  finalScore: (yours, theirs) => `आप ${yours}, कंप्यूटर ${theirs}।`,
  playLevel: (level) => `लेवल ${level} खेलें`,
  playAgain: "फिर खेलें",
  movedOnElsewhere: "यह बाज़ी दूसरे टैब में आगे बढ़ चुकी थी। अब बोर्ड वही है।",

  gamesKept: (games) =>
    `इस ब्राउज़र की पिछली ${games} बाज़ियाँ यहाँ रहती हैं। रिव्यू के लिए किसी पर टैप कीजिए।`,
  noGames: "अभी कोई बाज़ी नहीं। रूम में या इस फ़ोन पर जो बाज़ी आप खेलेंगे, वह यहाँ मिलेगी।",
  against: (name) => `${name} के साथ`,
  won: "जीत",
  lost: "हार",
  unfinished: "अधूरी",
} satisfies typeof hinglish;
