import {
  BIG_WIN_MARGIN,
  BIG_WIN_POINTS,
  DRAW_POINTS,
  HOLD_MS,
  LOSS_POINTS,
  MOVE_MS,
  RELAXED_FACTOR,
  ROOM_LIFE_MS,
  TIMEOUTS_TO_LOSE,
  WIN_POINTS,
  WINS_BEFORE_BREAK,
  WIPEOUT_POINTS,
} from "../../wire/limits.ts";
import type { RulesText } from "../rules-text.ts";
import { DAY_MS, SECOND_MS } from "../units.ts";

export default {
  title: "How to play",
  intro:
    "Palat Do means “flip it”. The game is Reversi, which many people know as Othello. Trap the other side's discs (gotis) to turn them to your colour. Whoever has more at the end wins.",
  play: {
    title: "The game",
    steps: [
      "One player has the black discs, the other the white. Black moves first.",
      "Put a disc on an empty square so that a straight, unbroken line of their discs lies between it and another of yours: across, up and down, or slanting.",
      "Every line that you trap flips. Only the disc that you just placed traps; flipped ones do not flip others.",
      "If you have no move, you pass automatically. If you have one, you must play it.",
      "The game ends when neither side can move. More discs wins, and equal counts draw.",
    ],
  },
  captions: {
    start: "The start. Dots show where Black can play.",
    before: "Black is about to play on the dot…",
    after: "…and all three trapped lines flip.",
    corner: "Black went beside an empty corner, so White can take it.",
  },
  room: {
    title: "In a room",
    steps: [
      "Two play and the rest watch. Join the queue for a turn; the game starts when both tap Ready.",
      `You have ${MOVE_MS / SECOND_MS} seconds a move, or ${(MOVE_MS * RELAXED_FACTOR) / SECOND_MS} if the host turns on Aaram se. When time runs out the app moves for you. ${TIMEOUTS_TO_LOSE} timeouts in a row lose the game.`,
      "You can resign or offer a draw at any time, under More.",
      "The winner stays, as White, and the next in the queue plays Black. After a draw both go to the back.",
      `After ${WINS_BEFORE_BREAK} wins in a row the champion takes a break, if someone is waiting.`,
    ],
  },
  points: {
    title: "Points",
    rows: [
      ["Win", WIN_POINTS],
      [`Palat diya poora: a win by ${BIG_WIN_MARGIN} discs or more`, BIG_WIN_POINTS],
      ["Wipe-out: they have no discs left", WIPEOUT_POINTS],
      ["Draw, each", DRAW_POINTS],
      ["Loss", LOSS_POINTS],
    ],
    note: "Your points stay in the room, even if you leave or change your name.",
  },
  tips: {
    title: "Tips",
    steps: [
      "Take corners. A corner can never be flipped.",
      "Keep off the squares beside an empty corner: they tend to give it away.",
      "Do not flip many early. With fewer discs in the middle of the game, you leave the other side fewer moves.",
      "Try to leave them only bad moves, or none.",
      "An edge is strong once its corner is yours.",
    ],
  },
  houseRules: {
    title: "Played it differently?",
    intro: "Some homes and clubs have rules that we do not use:",
    steps: [
      "A free choice of the first four squares. Here they are always the same.",
      "Empty squares counting for the winner. Here they go to nobody.",
      "Passing by choice. Here you pass only when you have no move.",
    ],
  },
  questions: {
    title: "Common questions",
    answers: [
      [
        "Why did they move twice?",
        "You had no move that would flip anything, so your turn was passed.",
      ],
      [
        "What if my internet drops?",
        `Your seat is held for ${HOLD_MS / SECOND_MS} seconds and the app moves for you. Those moves do not count as timeouts. When the network returns you are back in, with no tap.`,
      ],
      [
        "I opened the link in another browser. Where are my points?",
        "Tap your old name on the scoreboard and say that it is you. Once someone in the room agrees, your place and points are back.",
      ],
      [
        "What is Chup-chaap dekho?",
        "“Watch quietly”. When the host turns it on, watchers' voices and cheers reach nobody until the game ends.",
      ],
      [
        "How long does a room last?",
        `Until ${ROOM_LIFE_MS / DAY_MS} days after it was last used. Then everything in it is deleted.`,
      ],
    ],
  },
  playNow: "Play now",
} satisfies RulesText;
