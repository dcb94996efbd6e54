import type hinglish from "../hi-Latn/practice.ts";

const SIDE = { kaala: "Black", safed: "White" };

export default {
  atTheTable: "The room's game",
  live: "Live",
  nextGame: "You play next!",
  placeInQueue: (place) => (place === 1 ? "You are next" : `Number ${place} in the queue`),

  side: SIDE,
  sideToMove: (colour) => `${SIDE[colour]}'s turn`,
  sidePassed: (colour) => `${SIDE[colour]} had no move, so had to pass.`,
  sideWins: (colour) => `${SIDE[colour]} wins`,
  drawn: "A draw",
  takeTurns: "Take turns to tap one of the dots.",
  startAgain: "Start again with a fresh board?",

  computer: "Computer",
  howStrong: "How strong a computer?",
  level: (level) => `Level ${level}`,
  levelNames: ["Beginner", "Casual", "Strong", "Expert"],
  topLevel: "Master",
  yourGotis: "Your discs (Black starts)",
  noClock: "No clock and no points. Take your time.",
  start: "Start",
  newGame: "New game",
  undo: "Undo",
  hint: "Hint",
  review: "Review",
  yourTurn: (colour) => `Your turn (${SIDE[colour]})`,
  thinking: "The computer is thinking…",
  youFlipped: (flips) => `You flipped ${flips}.`,
  tryHere: (square) => `Try the glowing square, ${square}`,
  advice: {
    only_move: () => "It is your only move.",
    wipes_out: () => "It flips every disc that your opponent has.",
    takes_corner: () => "It is a corner, and a disc in a corner never flips.",
    forces_pass: () => "It leaves your opponent no move, so you play again.",
    counted: ({ margin }) =>
      margin > 0
        ? `With best play to the end, it wins by ${margin}.`
        : margin === 0
          ? "With best play to the end, it draws, and no move does better."
          : `With best play to the end, it loses by ${-margin}, and no move does better.`,
    wins_corner: () => "Whatever the reply, you can take a corner next.",
    stays_forever: () => "A disc there can never be flipped.",
    guards_corners: () => "It gives your opponent no corner next, and another of your moves does.",
    fewest_replies: ({ replies }) =>
      `It leaves your opponent ${replies} ${replies === 1 ? "move" : "moves"}, the fewest that you can.`,
    flips_fewest: ({ flips }) =>
      `It flips only ${flips}, and flipping few is usually best until the end.`,
    avoids_corner_side: () => "It keeps away from the squares beside an empty corner.",
    looks_best: () => "Looking several moves ahead, the computer finds nothing better.",
  },
  youWon: "Well done, you win!",
  youLost: "The computer wins this one",
  finalScore: (yours, theirs) => `You ${yours}, computer ${theirs}.`,
  playLevel: (level) => `Play level ${level}`,
  playAgain: "Play again",
  movedOnElsewhere: "This game had moved on in another tab. The board now shows that.",

  gamesKept: (games) => `This browser keeps your last ${games}. Tap one to review it.`,
  noGames: "No games yet. Those that you play in a room or on this phone will be here.",
  against: (name) => `Against ${name}`,
  won: "Won",
  lost: "Lost",
  unfinished: "Not finished",
} satisfies typeof hinglish;
