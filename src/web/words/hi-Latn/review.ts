import type { MomentReason, TranscriptFault } from "../../wire/types.ts";

type Facts = Record<"who" | "other" | "played" | "better", string>;
type Reasons = { [R in MomentReason as R["code"]]: (facts: Facts & R) => string };

const reasons: Reasons = {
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

const faults: Record<TranscriptFault, string> = {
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

export default {
  pasteLabel: "Baazi ki chaalein ya link paste kijiye",
  pasteHint: "Jaise bhi likhi hon: chhote-bade akshar, comma, number, sab chalega.",
  open: "Review kholein",
  fault: faults,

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
  reason: reasons,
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
