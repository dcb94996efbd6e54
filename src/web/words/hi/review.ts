import type hinglish from "../hi-Latn/review.ts";

export default {
  pasteLabel: "बाज़ी की चालें या लिंक पेस्ट कीजिए",
  pasteHint: "जैसे भी लिखी हों: छोटे-बड़े अक्षर, कॉमा, नंबर, सब चलेगा।",
  open: "रिव्यू खोलें",
  fault: {
    too_long: "यह एक बाज़ी के लिए बहुत लंबा है। सिर्फ़ चालें पेस्ट कीजिए।",
    no_moves: "इसमें कोई चाल नहीं मिली। चालें ऐसे लिखते हैं: f5 d6 c3",
    several_games: "यहाँ से दूसरी बाज़ी शुरू होती है। एक बार में एक ही पेस्ट कीजिए।",
    unclosed_comment: "यह ब्रैकेट बंद नहीं हुआ, इसलिए आगे की चालें साफ़ नहीं हैं।",
    not_a_square: "ऐसा कोई खाना नहीं है। खाने a1 से h8 तक होते हैं।",
    occupied: "इस खाने में पहले से गोटी है।",
    traps_nothing: "यहाँ से कोई गोटी नहीं पलटती।",
    game_over: "बाज़ी इससे पहले ही खत्म हो चुकी थी।",
    pass_not_allowed: "चाल मौजूद थी, इसलिए पास नहीं हो सकता।",
    other_start: "यह बाज़ी उल्टी शुरुआत से लिखी है। यहाँ पहली चाल d3, c4, f5 या e6 होती है।",
  },

  move: (number) => `चाल ${number}`,
  startingPosition: "शुरुआत",
  toStart: "शुरू पर",
  previous: "पिछली चाल",
  next: "अगली चाल",
  toEnd: "आखिर पर",
  graph: "कौन आगे था, हर चाल पर",
  analysing: "जाँच जारी…",
  estimate: "अंदाज़ा",
  exact: "पक्का",
  aboutLevel: "अंदाज़ा: दोनों लगभग बराबर।",
  aboutAhead: (who, gotis) => `अंदाज़ा: ${who} करीब ${gotis} गोटी से आगे।`,
  exactDraw: "पक्का हिसाब: दोनों सही खेलें तो ड्रॉ।",
  exactLead: (who, gotis) => `पक्का हिसाब: दोनों सही खेलें तो ${who} ${gotis} गोटी से जीतेगा।`,
  wonBy: (who, gotis) => `${who} ${gotis} गोटी से जीता।`,

  moment: "पलट मोमेंट",
  momentAt: (number) => `पलट मोमेंट: चाल ${number}`,
  reason: {
    allowed_wipe_out: ({ who, other, played, better }) =>
      `${who} ने ${played} चलकर ${other} को सारी गोटियाँ पलटने का मौका दे दिया; ${better} बेहतर था।`,
    missed_corner: ({ who, played, better }) =>
      `${who} ने ${played} चला, जबकि ${better} का कोना मिल रहा था, जो कभी नहीं पलटता।`,
    gave_corner: ({ who, other, played, better, corner }) =>
      `${who} ने ${played} चलकर ${other} के लिए ${corner} का कोना खोल दिया; ${better} बेहतर था।`,
    missed_pass: ({ who, other, played, better }) =>
      `${who} ने ${played} चला, जबकि ${better} के बाद ${other} को पास करना पड़ता।`,
    endgame_count: ({ who, played, better }) =>
      `आखिर तक गिनें तो ${who} की चाल ${played} ने नतीजा बदल दिया; ${better} बेहतर था।`,
    beside_corner: ({ who, played, better, corner }) =>
      `${who} ने खाली कोने ${corner} के बगल में ${played} चला, जिससे कोना अक्सर चला जाता है; ${better} बेहतर था।`,
    opened_moves: ({ who, other, played, better, after_played, after_better }) =>
      `${who} के ${played} से ${other} को ${after_played} रास्ते मिल गए; ${better} के बाद सिर्फ़ ${after_better} मिलते।`,
    flipped_too_many: ({ who, played, better, by_played, by_better }) =>
      `${who} ने ${played} से ${by_played} गोटियाँ बहुत जल्दी पलट दीं; सिर्फ़ ${by_better} पलटने वाला ${better} बेहतर था।`,
    weaker_position: ({ who, other, played, better }) =>
      `${who} का ${played} दिखने में ठीक था, पर आगे की चालों में फ़ायदा ${other} को मिला; ${better} बेहतर था।`,
  },
  seeBetter: "बेहतर चाल",
  insteadOf: (better, played) => `${played} की जगह ${better}`,
  aboutGain: (who, gotis) => `अंदाज़ा: इस चाल से ${who} आखिर में करीब ${gotis} गोटी के फ़ायदे में रहता।`,
  exactGain: (who, gotis) => `पक्का हिसाब: इस चाल से ${who} आखिर में ${gotis} गोटी के फ़ायदे में रहता।`,
  noMomentTitle: "कोई एक पलट मोमेंट नहीं",
  noMoment: "यह बाज़ी किसी एक चाल से नहीं पलटी। ग्राफ़ में देखिए कि कब कौन आगे था।",

  shareTitle: "यह बाज़ी भेजिए",
  link: "बाज़ी का लिंक",
  linkHint: "पूरी बाज़ी लिंक में ही है, इसलिए यह हमेशा चलेगा।",
  transcript: "बाज़ी की चालें",
  transcriptHint: "चालें, दूसरे ओथेलो प्रोग्रामों के लिए।",
} satisfies typeof hinglish;
