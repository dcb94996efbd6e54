import type { AdviceReason, Colour } from "../../wire/types.ts";

type Reasons = { [R in AdviceReason as R["code"]]: (reason: R) => string };

/** A colour belongs to the gotis, never to the person. */
const GOTI = { kaala: "kaali", safed: "safed" };
const SIDE = { kaala: "Kaali goti", safed: "Safed goti" };

const advice: Reasons = {
  only_move: () => "Abhi yahi ek chaal hai.",
  wipes_out: () => "Isse saamne wale ki saari gotiyan palat jaati hain.",
  takes_corner: () => "Yeh kona hai, aur kone ki goti kabhi nahi palat-ti.",
  forces_pass: () => "Iske baad saamne wale ke paas chaal nahi bachti, to phir aapki baari.",
  counted: ({ margin }) =>
    margin > 0
      ? `Aakhir tak sahi khelein to isse aap ${margin} goti se jeetenge.`
      : margin === 0
        ? "Aakhir tak dono sahi khelein to isse baazi barabar rehti hai."
        : `Dono sahi khelein to isse haar sabse chhoti rehti hai: ${-margin} goti ki.`,
  wins_corner: () => "Saamne wala kuchh bhi chale, agli baari mein aap kona le sakenge.",
  stays_forever: () => "Yahan rakhi goti ab kabhi nahi palat sakti.",
  guards_corners: () =>
    "Isse saamne wale ko abhi kona nahi milta; kisi aur chaal se mil sakta hai.",
  fewest_replies: ({ replies }) =>
    `Isse saamne wale ke paas sabse kam chaalein bachti hain: ${replies}.`,
  flips_fewest: ({ flips }) =>
    `Isse sirf ${flips} goti palat-ti hai, aur abhi kam palatna aksar achchha hai.`,
  avoids_corner_side: () => "Yeh khaali kone ke bagal wali jagahon se door hai.",
  looks_best: () => "Kai chaal aage tak dekhne par computer ko yahi sabse achchhi lagi.",
};

export default {
  atTheTable: "Room ki baazi",
  live: "Live",
  nextGame: "Agli baazi aapki!",
  placeInQueue: (place: number): string =>
    place === 1 ? "Agla number aapka" : `Line mein number ${place}`,

  side: SIDE,
  sideToMove: (colour: Colour): string => `${SIDE[colour]} ki baari`,
  sidePassed: (colour: Colour): string => `${SIDE[colour]} ki koi chaal nahi thi, isliye pass.`,
  sideWins: (colour: Colour): string => `${SIDE[colour]} ki jeet`,
  drawn: "Baazi barabar",
  takeTurns: "Baari-baari se kisi bindu par tap kijiye.",
  startAgain: "Naye board se phir shuru karein?",

  computer: "Computer",
  howStrong: "Computer kitna tez ho?",
  level: (level: number): string => `Level ${level}`,
  levelNames: ["Naya", "Shaukeen", "Khiladi", "Maahir"],
  topLevel: "Ustaad",
  yourGotis: "Aapki goti (pehli chaal kaali ki)",
  noClock: "Na ghadi, na points. Aaram se kheliye.",
  start: "Shuru karein",
  newGame: "Nayi baazi",
  undo: "Wapas",
  hint: "Ishaara",
  review: "Review",
  yourTurn: (colour: Colour): string => `Aapki baari (${GOTI[colour]} goti)`,
  thinking: "Computer soch raha hai…",
  youFlipped: (flips: number): string => `Aapne ${flips} goti palti.`,
  tryHere: (square: string): string => `Chamakti jagah ${square} par chaliye`,
  advice,
  youWon: "Shabash, jeet aapki!",
  youLost: "Is baar computer jeeta",
  finalScore: (yours: number, theirs: number): string => `Aap ${yours}, computer ${theirs}.`,
  playLevel: (level: number): string => `Level ${level} khelein`,
  playAgain: "Phir khelein",
  movedOnElsewhere: "Yeh baazi doosre tab mein aage badh chuki thi. Ab board wahi hai.",

  gamesKept: (games: number): string =>
    `Is browser ki pichhli ${games} baaziyan yahan rehti hain. Review ke liye kisi par tap kijiye.`,
  noGames:
    "Abhi koi baazi nahi. Room mein ya is phone par jo baazi aap khelenge, woh yahan milegi.",
  against: (name: string): string => `${name} ke saath`,
  won: "Jeet",
  lost: "Haar",
  unfinished: "Adhoori",
};
