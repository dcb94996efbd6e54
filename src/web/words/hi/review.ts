import type { Colour } from "../../wire/types.ts";
import type hinglish from "../hi-Latn/review.ts";

/** A colour belongs to the gotis, never to the person. */
const goti = (colour: Colour): string => (colour === "kaala" ? "काली गोटी" : "सफ़ेद गोटी");

export default {
  pasteLabel: "बाज़ी की चालें या लिंक पेस्ट कीजिए",
  pasteHint: "जैसे भी लिखी हों, सब चलेगा: चैट, टेबल, PGN, GGF या SGF भी।",
  open: "रिव्यू खोलें",
  chooseFile: "फ़ाइल चुनिए",
  fault: {
    too_long: "यह 1 MB से बड़ा है। इसका छोटा हिस्सा दीजिए।",
    no_moves: "इसमें कोई चाल नहीं मिली। चालें ऐसे लिखते हैं: f5 d6 c3",
    several_games: "यहाँ से दूसरी बाज़ी शुरू होती है।",
    unclosed_comment: "यह ब्रैकेट बंद नहीं हुआ, इसलिए आगे की चालें साफ़ नहीं हैं।",
    not_a_square: "ऐसी कोई जगह नहीं है। जगहें a1 से h8 तक होती हैं।",
    occupied: "इस जगह पर पहले से गोटी है।",
    traps_nothing: "यहाँ से कोई गोटी नहीं पलटती।",
    game_over: "बाज़ी इससे पहले ही खत्म हो चुकी थी।",
    pass_not_allowed: "चाल मौजूद थी, इसलिए पास नहीं हो सकता।",
    other_start: "ये चालें आम शुरुआत से नहीं बनतीं। या तो पहली चालें छूट गई हैं, या बोर्ड अलग था।",
    out_of_turn: "यह चाल जिस रंग की लिखी है, बारी उसकी नहीं थी।",
    other_game: "यह किसी और खेल का, या अलग नियमों वाले रिवर्सी का रिकॉर्ड है।",
    other_size: "इस बाज़ी का बोर्ड 8×8 का नहीं है।",
    bad_board: "इस रिकॉर्ड का बोर्ड पढ़ा नहीं जा सका, या बाज़ी के बीच में बदला गया है।",
    cut_short: "यह रिकॉर्ड बीच में कट गया है। इसे आखिर तक कॉपी कीजिए।",
    broken_link: "इस लिंक का आखिरी हिस्सा कटा या बिगड़ा हुआ है। पूरा लिंक दोबारा कॉपी कीजिए।",
    link_without_moves: "इस लिंक में चालें नहीं हैं। उस साइट से चालें कॉपी करके यहाँ पेस्ट कीजिए।",
  },
  turned: "इसमें लाइनें नीचे से गिनी गई थीं, इसलिए बोर्ड सीधा कर दिया है",
  leftOut: (pieces, more) => `बाज़ी में नहीं गिना: ${pieces}${more ? `, और ${more} जगह` : ""}`,
  chooseGame: (games) => `${games} बाज़ियाँ मिलीं। कौन सी देखें?`,
  gameNumber: (number) => `बाज़ी ${number}`,
  moveCount: (moves) => `${moves} चाल`,
  moreGames: "और बाज़ियाँ",
  otherGames: "कोई और बाज़ी चुनिए",

  ownStart: "शुरुआत अलग बोर्ड से हुई",
  ended: {
    resign: (loser) => `${goti(loser)} के खिलाड़ी ने हार मानी`,
    timeouts: (loser) => `${goti(loser)} की हार समय से हुई`,
    dropped: (loser) => `${goti(loser)} के खिलाड़ी नहीं लौटे`,
    agreed: "दोनों ने ड्रॉ मान लिया",
    agreedWin: (winner) => `दोनों ने ${goti(winner)} की जीत मान ली`,
    void: "बाज़ी बिना नतीजे के रुकी",
  },
  appPlayed: (moves) => `ऐप की चाल: ${moves.join(", ")}`,
  appFor: (colour) => `ऐप (${goti(colour)})`,
  appsMistake: (by, played) =>
    `समय खत्म होने पर ${goti(by)} की चाल ${played} ऐप ने चली थी, खिलाड़ी ने नहीं।`,

  move: (number) => `चाल ${number}`,
  startingPosition: "शुरुआत",
  toStart: "शुरू पर",
  previous: "पिछली चाल",
  next: "अगली चाल",
  toEnd: "आखिर पर",
  graph: "कौन आगे था, हर चाल पर",
  analysing: "जाँच जारी…",
  estimate: "अंदाज़ा",
  refining: "अंदाज़ा, जाँच जारी…",
  exact: "पक्का",
  aboutLevel: "अंदाज़ा: दोनों लगभग बराबर।",
  aboutAhead: (who, gotis) => `अंदाज़ा: ${goti(who)} करीब ${gotis} से आगे।`,
  exactDraw: "पक्का हिसाब: दोनों सही खेलें तो ड्रॉ।",
  exactLead: (who, gotis) => `पक्का हिसाब: दोनों सही खेलें तो ${goti(who)} की ${gotis} से जीत।`,
  wonBy: (who, gotis) => `${goti(who)} की ${gotis} से जीत।`,

  moment: "पलट मोमेंट",
  momentAt: (number) => `पलट मोमेंट: चाल ${number}`,
  momentMoved: (number) => `गहरी जाँच में पलट मोमेंट चाल ${number} निकली।`,
  momentGone: "गहरी जाँच में कोई एक पलट मोमेंट नहीं निकला।",
  reason: {
    allowed_wipe_out: ({ by, played }) =>
      `${goti(by)} की चाल ${played} ने सामने वाले को सारी गोटियाँ पलटने का मौका दे दिया।`,
    missed_corner: ({ by, played }) =>
      `${goti(by)} ${played} पर चली, जबकि कोना मिल रहा था, जो कभी नहीं पलटता।`,
    gave_corner: ({ by, played, corner }) =>
      `${goti(by)} की चाल ${played} ने सामने वाले के लिए ${corner} का कोना खोल दिया।`,
    missed_pass: ({ by, played }) =>
      `${goti(by)} ${played} पर चली, जबकि एक चाल के बाद सामने वाले को पास करना पड़ता।`,
    endgame_count: ({ by, played }) =>
      `आखिर तक गिनें तो ${goti(by)} की चाल ${played} ने नतीजा बदल दिया।`,
    beside_corner: ({ by, played, corner }) =>
      `${goti(by)} खाली कोने ${corner} के बगल में, ${played} पर चली, जिससे कोना अक्सर चला जाता है।`,
    opened_moves: ({ by, played, after_played, after_better }) =>
      `${goti(by)} की चाल ${played} से सामने वाले को ${after_played} रास्ते मिल गए; बेहतर चाल से सिर्फ़ ${after_better} मिलते।`,
    flipped_too_many: ({ by, played, by_played, by_better }) =>
      `${goti(by)} की चाल ${played} ने ${by_played} गोटियाँ बहुत जल्दी पलट दीं; बेहतर चाल सिर्फ़ ${by_better} पलटती।`,
    weaker_position: ({ by, played }) =>
      `${goti(by)} की चाल ${played} दिखने में ठीक थी, पर आगे की चालों में फ़ायदा सामने वाले का था।`,
  },
  seeBetter: "बेहतर चाल",
  insteadOf: (better, played) => `${played} की जगह ${better}`,
  aboutGain: (who, gotis) => `अंदाज़ा: इस चाल से ${goti(who)} को आखिर में करीब ${gotis} का फ़ायदा होता।`,
  exactGain: (who, gotis) => `पक्का हिसाब: इस चाल से ${goti(who)} को आखिर में ${gotis} का फ़ायदा होता।`,
  noMomentTitle: "कोई एक पलट मोमेंट नहीं",
  noMoment: "यह बाज़ी किसी एक चाल से नहीं पलटी। ग्राफ़ में देखिए कि कब कौन आगे था।",
  noMoveDecided: "नतीजा किसी एक चाल से नहीं हुआ।",

  findBetter: "बेहतर चाल ढूँढिए",
  findIt: (by, played) => `${goti(by)} की बारी है। बाज़ी में ${played} चला गया था। आप क्या चलेंगे?`,
  tryAnother: "दूसरी चाल आज़माइए",
  foundIt: "मिल गई!",
  notYet: "अभी नहीं",
  verdict: {
    best: (square, played) => `${square} चाल ${played} से बेहतर है, और इससे अच्छी कोई नहीं मिली।`,
    better: (square, played) => `${square} चाल ${played} से बेहतर है, पर एक इससे भी अच्छी है।`,
    no_better: (square, played) => `${square} चाल ${played} से खास बेहतर नहीं है।`,
    as_played: (square) => `बाज़ी में ${square} ही चला गया था।`,
  },
  playOn: "यहाँ से आगे खेलिए",

  shareTitle: "यह बाज़ी भेजिए",
  link: "बाज़ी का लिंक",
  linkHint: "पूरी बाज़ी लिंक में ही है, इसलिए यह हमेशा चलेगा।",
  transcript: "बाज़ी की चालें",
  transcriptHint: "चालें, दूसरे ओथेलो प्रोग्रामों के लिए।",
} satisfies typeof hinglish;
