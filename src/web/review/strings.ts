import { type Language, language } from "../i18n/index.ts";
import type { MomentReason, TranscriptFault } from "../wire/types.ts";

type Facts = Record<"who" | "other" | "played" | "better", string>;
type Reasons = { [R in MomentReason as R["code"]]: (facts: Facts & R) => string };

const hinglishReasons: Reasons = {
  allowed_wipe_out: ({ who, other, played, better }) =>
    `${who} ne ${played} chal kar ${other} ko saari gotiyan palatne ka mauka de diya; ${better} behtar tha.`,
  missed_corner: ({ who, played, better }) =>
    `${who} ne ${played} chala, jabki ${better} ka kona mil raha tha, jo kabhi nahi palat-ta.`,
  gave_corner: ({ who, other, played, better, corner }) =>
    `${who} ne ${played} chal kar ${other} ke liye ${corner} ka kona khol diya; ${better} behtar tha.`,
  missed_pass: ({ who, other, played, better }) =>
    `${who} ne ${played} chala, jabki ${better} ke baad ${other} ko pass karna padta.`,
  endgame_count: ({ who, played, better }) =>
    `Aakhir tak ginein to ${who} ki chaal ${played} ne nateeja badal diya; ${better} behtar tha.`,
  beside_corner: ({ who, played, better, corner }) =>
    `${who} ne khaali kone ${corner} ke bagal mein ${played} chala, jisse kona aksar chala jaata hai; ${better} behtar tha.`,
  opened_moves: ({ who, other, played, better, after_played, after_better }) =>
    `${who} ke ${played} se ${other} ko ${after_played} raaste mil gaye; ${better} ke baad sirf ${after_better} milte.`,
  flipped_too_many: ({ who, played, better, by_played, by_better }) =>
    `${who} ne ${played} se ${by_played} gotiyan bahut jaldi palat din; sirf ${by_better} palatne wala ${better} behtar tha.`,
  weaker_position: ({ who, other, played, better }) =>
    `${who} ka ${played} dikhne mein theek tha, par aage ki chaalon mein fayda ${other} ko mila; ${better} behtar tha.`,
};

const hinglishFaults: Record<TranscriptFault, string> = {
  too_long: "Yeh ek baazi ke liye bahut lamba hai. Sirf chaalein paste kijiye.",
  no_moves: "Ismein koi chaal nahi mili. Chaalein aise likhte hain: f5 d6 c3.",
  several_games: "yahan se doosri baazi shuru hoti hai. Ek baar mein ek hi paste kijiye.",
  unclosed_comment: "yeh bracket band nahi hua, isliye aage ki chaalein saaf nahi hain.",
  not_a_square: "aisa koi khaana nahi hai. Khaane a1 se h8 tak hote hain.",
  occupied: "is khaane mein pehle se goti hai.",
  traps_nothing: "yahan se koi goti nahi palat-ti.",
  game_over: "baazi isse pehle hi khatam ho chuki thi.",
  pass_not_allowed: "chaal maujood thi, isliye pass nahi ho sakta.",
  other_start: "yeh baazi ulti shuruaat se likhi hai. Yahan pehli chaal d3, c4, f5 ya e6 hoti hai.",
};

const hinglish = {
  pasteLabel: "Baazi ki chaalein ya link paste kijiye",
  pasteHint: "Jaise bhi likhi hon: chhote-bade akshar, comma, number, sab chalega.",
  open: "Review kholein",
  fault: hinglishFaults,

  move: (number: number): string => `Chaal ${number}`,
  startingPosition: "Shuruaat",
  toStart: "Shuru par",
  previous: "Pichhli chaal",
  next: "Agli chaal",
  toEnd: "Aakhir par",
  graph: "Kaun aage tha, har chaal par",
  analysing: "Jaanch jaari…",
  estimate: "andaaza",
  exact: "pakka",
  aboutLevel: "Andaaza: dono lagbhag barabar.",
  aboutAhead: (who: string, gotis: number): string =>
    `Andaaza: ${who} kareeb ${gotis} goti se aage.`,
  exactDraw: "Pakka hisaab: dono sahi khelein to draw.",
  exactLead: (who: string, gotis: number): string =>
    `Pakka hisaab: dono sahi khelein to ${who} ${gotis} goti se jeetega.`,
  wonBy: (who: string, gotis: number): string => `${who} ${gotis} goti se jeeta.`,

  moment: "Palat moment",
  momentAt: (number: number): string => `Palat moment: chaal ${number}`,
  reason: hinglishReasons,
  seeBetter: "Behtar chaal",
  insteadOf: (better: string, played: string): string => `${played} ki jagah ${better}`,
  aboutGain: (who: string, gotis: number): string =>
    `Andaaza: is chaal se ${who} aakhir mein kareeb ${gotis} goti ke fayde mein rehta.`,
  exactGain: (who: string, gotis: number): string =>
    `Pakka hisaab: is chaal se ${who} aakhir mein ${gotis} goti ke fayde mein rehta.`,
  noMomentTitle: "Koi ek palat moment nahi",
  noMoment: "Yeh baazi kisi ek chaal se nahi palti. Graph mein dekhiye ki kab kaun aage tha.",

  shareTitle: "Yeh baazi bhejiye",
  link: "Baazi ka link",
  linkHint: "Poori baazi link mein hi hai, isliye yeh hamesha chalega.",
  transcript: "Baazi ki chaalein",
  transcriptHint: "Chaalein, doosre Othello programs ke liye.",
};

const STRINGS: Record<Language, typeof hinglish> = {
  "hi-Latn": hinglish,
  en: {
    pasteLabel: "Paste a game's moves, or its link",
    pasteHint: "However they are written: capitals, commas and move numbers are all fine.",
    open: "Open the review",
    fault: {
      too_long: "That is too long for one game. Please paste just the moves.",
      no_moves: "There are no moves in that. Moves look like this: f5 d6 c3.",
      several_games: "a second game starts here. Please paste one at a time.",
      unclosed_comment: "this bracket never closes, so it may be hiding moves.",
      not_a_square: "there is no such square. Squares run from a1 to h8.",
      occupied: "that square already has a goti.",
      traps_nothing: "nothing would flip from there.",
      game_over: "the game was already over.",
      pass_not_allowed: "there was a move to play, so passing was not allowed.",
      other_start: "this game starts with the colours swapped. Ours start d3, c4, f5 or e6.",
    },

    move: (number) => `Move ${number}`,
    startingPosition: "The start",
    toStart: "To the start",
    previous: "Previous move",
    next: "Next move",
    toEnd: "To the end",
    graph: "Who was ahead, move by move",
    analysing: "Studying…",
    estimate: "estimate",
    exact: "exact",
    aboutLevel: "Estimate: about level.",
    aboutAhead: (who, gotis) => `Estimate: ${who} is ahead by about ${gotis}.`,
    exactDraw: "Exact: with best play it is a draw.",
    exactLead: (who, gotis) => `Exact: with best play ${who} wins by ${gotis}.`,
    wonBy: (who, gotis) => `${who} won by ${gotis}.`,

    moment: "Palat moment",
    momentAt: (number) => `The palat moment: move ${number}`,
    reason: {
      allowed_wipe_out: ({ who, other, played, better }) =>
        `${who}'s ${played} let ${other} flip every last goti; ${better} was better.`,
      missed_corner: ({ who, played, better }) =>
        `${who} played ${played} instead of taking the corner ${better}, which can never be flipped.`,
      gave_corner: ({ who, other, played, better, corner }) =>
        `${who}'s ${played} opened the corner ${corner} to ${other}; ${better} was better.`,
      missed_pass: ({ who, other, played, better }) =>
        `${who} played ${played}, when ${better} would have left ${other} with no move at all.`,
      endgame_count: ({ who, played, better }) =>
        `Counted to the last goti, ${who}'s ${played} changed the result; ${better} was better.`,
      beside_corner: ({ who, played, better, corner }) =>
        `${who}'s ${played} is beside the empty corner ${corner}, which tends to give it away; ${better} was better.`,
      opened_moves: ({ who, other, played, better, after_played, after_better }) =>
        `${who}'s ${played} gave ${other} ${after_played} moves to choose from; ${better} would have left only ${after_better}.`,
      flipped_too_many: ({ who, played, better, by_played, by_better }) =>
        `${who}'s ${played} flipped ${by_played} gotis too soon; the quieter ${better}, flipping ${by_better}, was better.`,
      weaker_position: ({ who, other, played, better }) =>
        `${who}'s ${played} looks harmless, but the moves that follow it favour ${other}; ${better} was better.`,
    },
    seeBetter: "Better move",
    insteadOf: (better, played) => `${better} instead of ${played}`,
    aboutGain: (who, gotis) =>
      `Estimate: this leaves ${who} about ${gotis} gotis better off at the end.`,
    exactGain: (who, gotis) =>
      `Exact: with best play this gains ${who} ${gotis} in the final margin.`,
    noMomentTitle: "No one palat moment",
    noMoment: "No single move turned this game. The graph shows who was ahead along the way.",

    shareTitle: "Share this game",
    link: "The game's link",
    linkHint: "The whole game is in the link, so it always works.",
    transcript: "The game's moves",
    transcriptHint: "The moves, for other Othello programs.",
  },
  hi: {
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
  },
};

/** Read it while drawing, as with `t`. */
export const words = (): typeof hinglish => STRINGS[language.value];
