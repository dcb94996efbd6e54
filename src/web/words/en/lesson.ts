import type hinglish from "../hi-Latn/lesson.ts";

export default {
  names: {
    basics: "The rules",
    corners: "Corners",
    beside: "Squares beside a corner",
    few: "Leaving few moves",
    endgame: "The endgame",
  },
  allLessons: "All lessons",
  done: "Done",
  showMe: "Show me",
  onward: "Next",
  stepBack: "Back",
  tryAgain: "Try again",
  finished: "Lesson done!",
  nowPlay: "Now play a game",
  nextLesson: (name) => `Another lesson: ${name}`,
  playingOut: "Now watch both sides play their best to the end…",
  tapTheGlow: (square) => `No harm done! For now, tap the glowing square, ${square}.`,
  steps: {
    basics: [
      {
        title: "Trap and flip",
        task: "The black discs are yours. Tap the glowing square to trap a white one between two of yours.",
        outcome: () => "Flipped! The trapped disc is yours now. Every move must flip at least one.",
      },
      {
        title: "One move, several ways",
        task: "A line can run across, down or at a slant. Tap the glowing square and watch.",
        outcome: () => "One disc flipped three ways! Every line that you trap flips.",
      },
      {
        title: "No move? Then you pass",
        task: "A player who can flip nothing misses their turn. Play here and leave White stuck.",
        outcome: () => "White has no move, so passes automatically. It is your turn again!",
      },
      {
        title: "Take the corner",
        task: "A disc in a corner cannot be trapped, so it never flips. Take this one!",
        outcome: () => "That corner is yours until the end of the game.",
      },
      {
        title: "More discs wins",
        task: "When neither side can move, whoever has more discs wins. Here you can win in one move!",
        outcome: ({ kaala, safed }) =>
          `Well done, you win ${kaala}–${safed}! That is the whole game.`,
      },
    ],
    corners: [
      {
        title: "A corner beats a big flip",
        task: "One safe disc is worth several that can flip back. Find the move whose disc can never be flipped.",
        outcome: () => "Yes! It flipped only one, but the corner is yours for good.",
      },
      {
        title: "Grow from your corner",
        task: "The corner h8 is yours. Now place another disc that can never be flipped.",
        outcome: () => "Yes! Along an edge, every disc that joins your corner is safe too.",
      },
    ],
    beside: [
      {
        title: "At a slant from a corner",
        task: "A disc beside an empty corner often gives that corner away. Choose a move that does not.",
        outcome: () => "Yes! Both g2 and g7 flip more, and both would give White a corner.",
      },
      {
        title: "On the edge too",
        task: "An edge looks safe, but not beside an empty corner. Choose a move that gives no corner away.",
        outcome: () => "Yes! After a2, White could have taken the corner a1.",
      },
    ],
    few: [
      {
        title: "Flip few, leave few",
        task: "Your discs on the outside give White moves. Find the move that leaves White the fewest.",
        outcome: ({ replies }) => `Yes! You flipped just one, and White has only ${replies} moves.`,
      },
      {
        title: "Leave no choice",
        task: "A player with few moves has to play bad ones too. Leave White a single move.",
        outcome: () => "Yes! White must now play that move, good or bad.",
      },
    ],
    endgame: [
      {
        title: "At the end, count",
        task: "Two squares are left, and only one move wins. Count what the reply would flip, too.",
        outcome: ({ kaala, safed }) =>
          `You win ${kaala}–${safed}! White had no reply, so both squares were yours.`,
      },
      {
        title: "Think of the reply",
        task: "Four squares are left. What would White play after each of your moves? Find the one that wins.",
        outcome: ({ kaala, safed }) =>
          `You win ${kaala}–${safed}! The smaller flip gave more in the end.`,
      },
    ],
  },
  mistakes: {
    corners: () => "That disc could still be flipped back. Look towards the corner.",
    beside: ({ corner }) => `Now White can take the corner ${corner}. Try further from it.`,
    few: ({ replies }) => `That leaves White ${replies} moves. One move leaves fewer.`,
    endgame: ({ kaala, safed }) => `That loses ${kaala}–${safed}. Count the other move.`,
  },
} satisfies typeof hinglish;
