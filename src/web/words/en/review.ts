import type hinglish from "../hi-Latn/review.ts";

export default {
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
} satisfies typeof hinglish;
