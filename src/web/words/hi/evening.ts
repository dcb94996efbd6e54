import type hinglish from "../hi-Latn/evening.ts";

export default {
  // The strip
  timeLeft: (time: string): string => `${time} बाकी`,
  lastGames: "आख़िरी दौर",
  final: "फ़ाइनल",
  youPlay: (name: string): string => `आपकी बाज़ी ${name} से`,
  youWait: "आप लाइन में हैं",
  youWatch: "आप देख रहे हैं",
  boardCount: (count: number): string => `${count} बोर्ड`,

  // Many boards
  offerBoards: "लाइन लंबी है। हर जोड़ी को अलग बोर्ड दें?",
  yes: "हाँ",
  boards: "सारे बोर्ड",
  noBoards: "अभी कोई बाज़ी नहीं चल रही।",
  tapToWatch: "जो बाज़ी देखनी हो, उस पर टैप कीजिए।",
  watchLater: "अपनी बाज़ी के बाद आप दूसरों की बाज़ी देख सकते हैं।",
  starting: "तैयारी",
  over: "ख़त्म",
  everyonePlays: "लाइन में लगने वाले हर खिलाड़ी को जोड़ी और बोर्ड मिलता है।",

  // Waiting
  waitingForOpponent: "जोड़ी बनने का इंतज़ार",
  pairedSoon: "किसी के खाली होते ही आपकी बाज़ी लगेगी।",
  opponentMissed: "सामने वाले खिलाड़ी नहीं खेल रहे। अगली बाज़ी में पहला नंबर आपका है।",
  playAgain: (name: string): string => `${name} से फिर खेलें`,
  theyAsked: (name: string): string => `${name} का मन है`,
  youAsked: (name: string): string => `${name} से पूछा है`,
  newOpponentOr: (time: string): string => `या नई जोड़ी के लिए रुकिए (${time})`,
  nextGameWithin: (time: string): string => `अगली बाज़ी ${time} के अंदर`,
  moveToFront: "लाइन में सबसे आगे करें",
  movedToFront: (name: string): string => `होस्ट ने ${name} को लाइन में सबसे आगे कर दिया।`,
  youMovedToFront: "अब आप लाइन में सबसे आगे हैं।",

  // Scores
  whichPoints: "कौन से अंक",
  thisSitting: "यह बैठक",
  allTime: "अब तक कुल",
  series: (left: number, right: number): string => `सीरीज़ ${left}–${right}`,

  // Finishing
  finish: "बैठक ख़त्म करें",
  finishText: "नई बाज़ी शुरू नहीं होगी, चलती बाज़ियाँ पूरी होंगी। फिर सबको विजेता दिखेंगे।",
  finalText: "फ़ाइनल में सबसे आगे के दो खिलाड़ी पहले स्थान के लिए एक बाज़ी और खेलते हैं।",
  withFinal: "फ़ाइनल के साथ ख़त्म करें",
  withoutFinal: "बिना फ़ाइनल के ख़त्म करें",
  playOn: "ख़त्म न करें, खेल जारी रखें",
  playGoesOn: "बैठक अभी ख़त्म नहीं होगी। खेल जारी है!",
  stageText: {
    finishing: "ये आख़िरी बाज़ियाँ हैं। इनके बाद विजेता दिखेंगे।",
    final_next: "ये आख़िरी बाज़ियाँ हैं। फिर सबसे आगे के दो खिलाड़ी फ़ाइनल खेलेंगे।",
    final: "जो फ़ाइनल जीतेगा, पहला स्थान उसी का।",
  },
  stageNext: {
    finishing: "इसके बाद नतीजे",
    final_next: "इसके बाद फ़ाइनल",
    final: "फ़ाइनल का मज़ा लीजिए!",
  },
  finalists: (one: string, other: string): string => `फ़ाइनल: ${one} और ${other}`,
  youAreInFinal: "आप फ़ाइनल में हैं!",
  replaces: (name: string, gone: string): string => `फ़ाइनल में ${gone} की जगह अब ${name} हैं।`,
  finished: "सब ख़ूब खेले!",
  nextBeginsAnew: "अगली बाज़ी से नई बैठक शुरू होगी।",
  finishedEmpty: "बैठक ख़त्म हुई। किसी बाज़ी का नतीजा नहीं निकला।",

  // The podium
  podium: "विजेता",
  wonFinal: "फ़ाइनल जीता",
  wonBy: (names: string): string => `पहला स्थान: ${names}`,
  sharedBy: (count: number): string => `पहले स्थान पर ${count} लोग`,
  yourPlace: (place: number, of: number): string => `आपका स्थान: ${of} में से ${place}`,
  everyonesPlace: "सबका स्थान",
  feat: {
    guesses: "सबसे सही अंदाज़ा",
    flip: "सबसे बड़ी पलटी",
    comeback: "सबसे ज़ोरदार वापसी",
  },
  featCount: {
    guesses: (count: number): string => `${count} सही`,
    flip: (count: number): string => `एक चाल में ${count}`,
    comeback: (count: number): string => `${count} से पिछड़कर जीत`,
  },
  podiumPicture: "भेजने के लिए फ़ोटो",
  pastPodiums: "पिछले विजेता",

  // Tournaments
  tournament: "टूर्नामेंट",
  tournamentText:
    "समय पूरा होने तक सब एक साथ, एक के बाद एक बाज़ी खेलते हैं। फिर सबसे आगे के दो खिलाड़ी फ़ाइनल खेलते हैं।",
  tournamentEntry:
    "सब शून्य से शुरू करेंगे; रूम के कुल अंक बने रहेंगे। जो सीट पर या लाइन में हैं, वे शामिल हैं। बाकी सबको बुलावा जाएगा, और वे बाद में भी जुड़ सकते हैं।",
  length: "कितनी देर",
  minutes: (minutes: number): string => `${minutes} मिनट`,
  startTournament: "टूर्नामेंट शुरू करें",
  tournamentOn: "🏆 टूर्नामेंट चालू है!",
  invitation: "टूर्नामेंट चालू है। आप खेलेंगे?",
  join: "हाँ",
} satisfies typeof hinglish;
