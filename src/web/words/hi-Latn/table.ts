import { DRAW_POINTS, HOLD_MS, TIMEOUTS_TO_LOSE } from "../../wire/limits.ts";
import { SECOND_MS } from "../units.ts";

export default {
  // The board and the players
  board: "Board",
  emptySquare: "khaali",
  playable: "yahan chal sakte hain",
  lastMove: "pichhli chaal",
  justFlipped: "abhi palti",
  players: "Khiladi",
  emptySeat: "Seat khaali",
  heldFor: (seconds: number): string => `Intezaar: ${seconds}`,
  streak: (wins: number): string => `Lagataar ${wins} jeet`,
  timeoutsUsed: (used: number): string => `${TIMEOUTS_TO_LOSE} mein se ${used} baar samay khatam`,
  secondsLeft: (seconds: number): string => `${seconds} second baaki`,

  // The status line
  whoWillPlay: "Kaun khelega?",
  tapToPlay: "Khelna hai? Neeche wala button dabaiye.",
  waitingForOpponent: "Ek aur khiladi chahiye",
  inviteSomeone: "Kisi ko khelne ke liye bulaiye.",
  yourGame: (goti: string): string => `Aapki baazi! Aapki ${goti}`,
  tapReady: "Shuru karne ke liye Taiyaar dabaiye.",
  waitingFor: (name: string): string => `${name} ka intezaar`,
  aboutToStart: "Baazi shuru hone wali hai",
  startsWhenReady: "Dono ke Taiyaar dabate hi shuru.",
  yourTurn: (colour: string): string => `Aapki baari (${colour})`,
  turnOf: (name: string): string => `${name} ki baari`,
  tapADot: "Kisi bhi sunehre bindu par tap kijiye. Aapki goti wahin lagegi.",
  trapALine: "Unki goti ko apni do gotiyon ke beech phansaiye.",
  blackStarts: "Pehli chaal kaali goti ki hai. Phir aapki baari.",
  coaching: [
    "Aapki do gotiyon ke beech phansi gotiyan palatkar aapki ho jaati hain.",
    "Line seedhi ho ya tirchhi, dono chalti hain. Aakhir mein jiski gotiyan zyada, jeet usi ki.",
    "Kone ki goti kabhi nahi palatti. Mauka mile to kona le lijiye!",
  ],
  played: (name: string, square: string, flips: number): string =>
    `${name} ki chaal ${square}: ${flips} ${flips === 1 ? "goti palti" : "gotiyan paltin"}`,
  bigFlip: (flips: number): string => `Palat diya! Ek saath ${flips} gotiyan`,
  passed: (name: string): string => `${name} ke paas chaal nahi thi, isliye pass.`,
  youPassed: "Aapke paas chaal nahi thi, isliye pass.",
  autoPlayed: (name: string): string => `Samay khatam: app ne ${name} ki chaal chali.`,
  autoPlayedForYou: "Samay khatam: app ne aapki chaal chali.",
  nextTimeoutLoses: "Ek baar aur samay khatam hua to aap baazi haar jayenge.",
  autoThenPass: (late: string, stuck: string): string =>
    `App ne ${late} ki chaal chali; ${stuck} ka pass.`,
  seatHeld: (name: string): string => `${name} ka net gaya. Seat ruki hui hai.`,
  paused: "Khel ruka hai",
  playStopped: "Khel ruka hua hai",
  winsByReturning: (name: string): string => `${name} laut aaye to jeet unki.`,
  offersDraw: (name: string): string => `${name} ne draw offer kiya hai.`,
  youOffered: "Aapne draw offer kiya hai.",
  offerEnded: "Draw ka offer khatam hua. Khel jaari hai.",
  notConnected: "Connection nahi hai",
  boardMayBeOld: "Connection aate hi board taaza ho jayega.",
  yourSeatHeld: `Aapki seat ${HOLD_MS / SECOND_MS} second tak ruki rahegi.`,
  appPlaysMeanwhile: "Tab tak app aapki chaal chalega.",
  readyAgain: "Ek baar phir Taiyaar dabaiye.",
  newOpponent: "Saamne naye khiladi hain. Phir se Taiyaar dabaiye.",
  opponentLeft: "Saamne ki seat khaali ho gayi. Koi baithe to phir Taiyaar dabaiye.",
  calledToTable: "Aapki baazi hai! Aakar Taiyaar dabaiye.",
  tapForSound: "🔈 Awaaz chalu karne ke liye kahin bhi tap kijiye.",

  // What happened to the reader
  news: {
    seat_freed: "Aap der tak offline rahe, isliye seat khaali kar di gayi.",
    sent_to_back: "Samay par Taiyaar nahi daba, isliye ab aap line mein sabse peechhe hain.",
    left_queue: "Samay par Taiyaar nahi daba, isliye aap line se bahar hain.",
    place_taken: "Aapke peechhe room bhar gaya, isliye line mein aapki jagah nahi rahi.",
  },
  lostWhileAway: (opponent: string, points: number): string =>
    `Aap offline the, aur baazi ${opponent} ne jeet li. Aapko ${points} points mile.`,
  wonWhileAway: (opponent: string, points: number): string =>
    `Aap offline the, phir bhi ${opponent} se baazi aapne jeeti. Aapko ${points} points mile.`,
  drewWhileAway: (opponent: string, points: number): string =>
    `Aap offline the, aur ${opponent} se baazi barabar rahi. Aapko ${points} points mile.`,
  voidWhileAway: "Aap offline the, aur aapki baazi radd ho gayi.",

  // Taps
  notStarted: "Baazi abhi shuru nahi hui.",
  squareTaken: "Yahan pehle se goti hai. Khaali jagah chuniye.",
  tapAgain: "Chalne ke liye wahin dobara tap kijiye.",

  // Buttons under the board
  joinQueue: "Mujhe khelna hai!",
  firstInLine: (name: string): string => `Line mein pehle: ${name}`,
  youAreNext: "Agla number aapka!",
  yourPlace: (place: number): string => `Line mein number ${place}`,
  ready: "Taiyaar",
  youAreReady: "Aap taiyaar hain",
  youAreSeated: "Seat aapki hai",
  withdrawDraw: "Wapas lein",
  acceptDraw: "Manzoor",
  acceptTitle: "Baazi draw kar dein?",
  drawText: `Draw hua to baazi khatam, aur dono ko ${DRAW_POINTS} points.`,
  acceptYes: "Haan, manzoor",
  more: "Aur",
  notifyMe: "Mujhe batayein",
  willNotify: "Aapki baazi aane par notification milega.",

  // Results
  result: "Nateeja",
  wins: (name: string): string => `${name} ki jeet!`,
  winsBy: (name: string, margin: number): string => `${name} ki ${margin} goti se jeet!`,
  byGotis: (margin: number): string => `${margin} goti se.`,
  counting: "Ginti ho rahi hai…",
  nextPair: (one: string, other: string): string => `Agli baazi: ${one} aur ${other}`,
  youPlayNext: (opponent: string, goti: string): string => `Ab aap (${goti}) aur ${opponent}`,
  gameDrawn: "Barabari!",
  gameVoid: "Baazi radd",
  equalCount: "Dono ki gotiyan barabar.",
  reason: {
    count: (_loser: string): string => "Zyada gotiyon se.",
    wipeout: (loser: string): string => `Safaya! ${loser} ki ek bhi goti nahi bachi.`,
    resign: (loser: string): string => `${loser} ne haar maan li.`,
    agreed: (_loser: string): string => "Dono ne draw maan liya.",
    timeouts: (loser: string): string =>
      `${loser} ka samay lagataar ${TIMEOUTS_TO_LOSE} baar khatam hua.`,
    dropped: (loser: string): string => `${loser} ki samay par wapsi nahi hui.`,
    void: (_loser: string): string => "Baazi adhoori rahi, kisi ko points nahi.",
  },
};
