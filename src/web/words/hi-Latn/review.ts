import type { Colour, MomentReason, TranscriptFault } from "../../wire/types.ts";

type Facts = { by: Colour; other: Colour; played: string };
type Reasons = { [R in MomentReason as R["code"]]: (facts: Facts & R) => string };

/** A colour belongs to the gotis, never to the person. */
const goti = (colour: Colour): string => (colour === "kaala" ? "kaali goti" : "safed goti");
const Goti = (colour: Colour): string => (colour === "kaala" ? "Kaali goti" : "Safed goti");

/** None names the better move, which the reader may want to find. */
const reasons: Reasons = {
  allowed_wipe_out: ({ by, played }) =>
    `${Goti(by)} ki chaal ${played} ne saamne wale ko saari gotiyan palatne ka mauka de diya.`,
  missed_corner: ({ by, played }) =>
    `${Goti(by)} ${played} par chali, jabki kona mil raha tha, jo kabhi nahi palat-ta.`,
  gave_corner: ({ by, played, corner }) =>
    `${Goti(by)} ki chaal ${played} ne saamne wale ke liye ${corner} ka kona khol diya.`,
  missed_pass: ({ by, played }) =>
    `${Goti(by)} ${played} par chali, jabki ek chaal ke baad saamne wale ko pass karna padta.`,
  endgame_count: ({ by, played }) =>
    `Aakhir tak ginein to ${goti(by)} ki chaal ${played} ne nateeja badal diya.`,
  beside_corner: ({ by, played, corner }) =>
    `${Goti(by)} khaali kone ${corner} ke bagal mein, ${played} par chali, jisse kona aksar chala jaata hai.`,
  opened_moves: ({ by, played, after_played, after_better }) =>
    `${Goti(by)} ki chaal ${played} se saamne wale ko ${after_played} raaste mil gaye; behtar chaal se sirf ${after_better} milte.`,
  flipped_too_many: ({ by, played, by_played, by_better }) =>
    `${Goti(by)} ki chaal ${played} ne ${by_played} gotiyan bahut jaldi palat din; behtar chaal sirf ${by_better} palat-ti.`,
  weaker_position: ({ by, played }) =>
    `${Goti(by)} ki chaal ${played} dikhne mein theek thi, par aage ki chaalon mein fayda saamne wale ka tha.`,
};

const faults: Record<TranscriptFault, string> = {
  too_long: "Yeh 1 MB se bada hai. Iska chhota hissa dijiye.",
  no_moves: "Ismein koi chaal nahi mili. Chaalein aise likhte hain: f5 d6 c3.",
  several_games: "yahan se doosri baazi shuru hoti hai.",
  unclosed_comment: "yeh bracket band nahi hua, isliye aage ki chaalein saaf nahi hain.",
  not_a_square: "aisi koi jagah nahi hai. Jagahein a1 se h8 tak hoti hain.",
  occupied: "is jagah par pehle se goti hai.",
  traps_nothing: "yahan se koi goti nahi palat-ti.",
  game_over: "baazi isse pehle hi khatam ho chuki thi.",
  pass_not_allowed: "chaal maujood thi, isliye pass nahi ho sakta.",
  other_start:
    "yeh chaalein aam shuruaat se nahi banti. Ya to pehli chaalein chhoot gayi hain, ya board alag tha.",
  out_of_turn: "yeh chaal jis rang ki likhi hai, baari uski nahi thi.",
  other_game: "Yeh kisi aur khel ka, ya alag niyamon wale Reversi ka record hai.",
  other_size: "Is baazi ka board 8×8 ka nahi hai.",
  bad_board: "Is record ka board padha nahi ja saka, ya baazi ke beech mein badla gaya hai.",
  cut_short: "Yeh record beech mein kat gaya hai. Ise aakhir tak copy kijiye.",
  broken_link: "Is link ka aakhri hissa kata ya bigda hua hai. Poora link dobara copy kijiye.",
  link_without_moves:
    "Is link mein chaalein nahi hain. Us site se chaalein copy karke yahan paste kijiye.",
};

export default {
  pasteLabel: "Baazi ki chaalein ya link paste kijiye",
  pasteHint: "Jaise bhi likhi hon, sab chalega: chat, table, PGN, GGF ya SGF bhi.",
  open: "Review kholein",
  chooseFile: "File chuniye",
  fault: faults,
  turned: "Ismein lines neeche se gini gayi thin, isliye board seedha kar diya hai",
  leftOut: (pieces: string, more: number): string =>
    `Baazi mein nahi gina: ${pieces}${more ? `, aur ${more} jagah` : ""}`,
  chooseGame: (games: number): string => `${games} baaziyan milin. Kaun si dekhein?`,
  gameNumber: (number: number): string => `Baazi ${number}`,
  moveCount: (moves: number): string => `${moves} chaal`,
  moreGames: "Aur baaziyan",
  otherGames: "Koi aur baazi chuniye",

  ownStart: "Shuruaat alag board se hui",
  ended: {
    resign: (loser: Colour): string => `${Goti(loser)} ke khiladi ne haar maani`,
    timeouts: (loser: Colour): string => `${Goti(loser)} ki haar samay se hui`,
    dropped: (loser: Colour): string => `${Goti(loser)} ke khiladi nahi laute`,
    agreed: "Dono ne draw maan liya",
    agreedWin: (winner: Colour): string => `Dono ne ${goti(winner)} ki jeet maan li`,
    void: "Baazi bina nateeje ke ruki",
  },
  appPlayed: (moves: number[]): string => `App ki chaal: ${moves.join(", ")}`,
  appFor: (colour: Colour): string => `app (${goti(colour)})`,
  appsMistake: (by: Colour, played: string): string =>
    `Samay khatam hone par ${goti(by)} ki chaal ${played} app ne chali thi, khiladi ne nahi.`,

  move: (number: number): string => `Chaal ${number}`,
  startingPosition: "Shuruaat",
  toStart: "Shuru par",
  previous: "Pichhli chaal",
  next: "Agli chaal",
  toEnd: "Aakhir par",
  graph: "Kaun aage tha, har chaal par",
  analysing: "Jaanch jaari…",
  estimate: "andaaza",
  refining: "andaaza, jaanch jaari…",
  exact: "pakka",
  aboutLevel: "Andaaza: dono lagbhag barabar.",
  aboutAhead: (who: Colour, gotis: number): string =>
    `Andaaza: ${goti(who)} kareeb ${gotis} se aage.`,
  exactDraw: "Pakka hisaab: dono sahi khelein to draw.",
  exactLead: (who: Colour, gotis: number): string =>
    `Pakka hisaab: dono sahi khelein to ${goti(who)} ki ${gotis} se jeet.`,
  wonBy: (who: Colour, gotis: number): string => `${Goti(who)} ki ${gotis} se jeet.`,

  moment: "Palat moment",
  momentAt: (number: number): string => `Palat moment: chaal ${number}`,
  momentMoved: (number: number): string => `Gehri jaanch mein palat moment chaal ${number} nikli.`,
  momentGone: "Gehri jaanch mein koi ek palat moment nahi nikla.",
  reason: reasons,
  seeBetter: "Behtar chaal",
  insteadOf: (better: string, played: string): string => `${played} ki jagah ${better}`,
  aboutGain: (who: Colour, gotis: number): string =>
    `Andaaza: is chaal se ${goti(who)} ko aakhir mein kareeb ${gotis} ka fayda hota.`,
  exactGain: (who: Colour, gotis: number): string =>
    `Pakka hisaab: is chaal se ${goti(who)} ko aakhir mein ${gotis} ka fayda hota.`,
  noMomentTitle: "Koi ek palat moment nahi",
  noMoment: "Yeh baazi kisi ek chaal se nahi palti. Graph mein dekhiye ki kab kaun aage tha.",
  noMoveDecided: "Nateeja kisi ek chaal se nahi hua.",

  findBetter: "Behtar chaal dhoondhiye",
  findIt: (by: Colour, played: string): string =>
    `${Goti(by)} ki baari hai. Baazi mein ${played} chala gaya tha. Aap kya chalenge?`,
  tryAnother: "Doosri chaal aazmaiye",
  foundIt: "Mil gayi!",
  notYet: "Abhi nahi",
  verdict: {
    best: (square: string, played: string): string =>
      `${square} chaal ${played} se behtar hai, aur isse achchhi koi nahi mili.`,
    better: (square: string, played: string): string =>
      `${square} chaal ${played} se behtar hai, par ek isse bhi achchhi hai.`,
    no_better: (square: string, played: string): string =>
      `${square} chaal ${played} se khaas behtar nahi hai.`,
    as_played: (square: string, _played: string): string =>
      `Baazi mein ${square} hi chala gaya tha.`,
  },
  playOn: "Yahan se aage kheliye",

  shareTitle: "Yeh baazi bhejiye",
  link: "Baazi ka link",
  linkHint: "Poori baazi link mein hi hai, isliye yeh hamesha chalega.",
  transcript: "Baazi ki chaalein",
  transcriptHint: "Chaalein, doosre Othello programs ke liye.",
};
