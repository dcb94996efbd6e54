import type hinglish from "../hi-Latn/practice.ts";

export default {
  atTheTable: "The room's game",
  live: "Live",
  nextGame: "You play next!",

  computer: "Computer",
  level: "How strong a computer?",
  levels: { 1: "Beginner", 2: "Casual", 3: "Strong", 4: "Master" },
  yourColour: "Your colour (Kaala starts)",
  noClock: "No clock and no points. Take your time.",
  start: "Start",
  newGame: "New game",
  undo: "Undo",
  hint: "Hint",
  review: "Review",
  thinking: "The computer is thinking…",
  youFlipped: (flips) => `You flipped ${flips}.`,
  tryHere: (square) => `Try the glowing square, ${square}.`,
  youWon: "Shabash, you win!",
  youLost: "The computer wins this one",
  finalScore: (yours, theirs) => `You ${yours}, computer ${theirs}.`,
  tryHarder: "Next level?",

  showMe: "Show me",
  onward: "Next",
  stepBack: "Back",
  nowPlay: "Now play a game",
  tapTheGlow: (square) => `No harm done! For now, tap the glowing square, ${square}.`,
  lesson: {
    trap: {
      title: "Trap and flip",
      task: "You are Kaala, the black gotis. Tap the glowing square to trap a white goti between two of yours.",
      outcome: "Flipped! The trapped goti is yours now. Every move must flip at least one.",
    },
    several: {
      title: "One move, several ways",
      task: "A line can run across, down or at a slant. Tap the glowing square and watch.",
      outcome: "Wah! One goti flipped three ways. Every line that you trap flips.",
    },
    pass: {
      title: "No move? Then you pass",
      task: "A player who can flip nothing misses their turn. Play here and leave Safed stuck.",
      outcome: "Safed has no move, so passes automatically. It is your turn again!",
    },
    corner: {
      title: "Take the corner",
      task: "A goti in a corner cannot be trapped, so it never flips. Take this one!",
      outcome:
        "Shabash, that is the whole game! When neither side can move, whoever has more gotis wins.",
    },
  },
} satisfies typeof hinglish;
