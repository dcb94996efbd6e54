import type hinglish from "../hi-Latn/review.ts";

const SIDE = { kaala: "Black", safed: "White" };

export default {
  pasteLabel: "Paste a game's moves, or its link",
  pasteHint: "However they are written: a chat, a table, PGN, GGF and SGF are all fine.",
  open: "Open the review",
  chooseFile: "Choose a file",
  fault: {
    too_long: "That is too long: over 1 MB. Please give a smaller part of it.",
    no_moves: "There are no moves in that. Moves look like this: f5 d6 c3.",
    several_games: "a second game starts here.",
    unclosed_comment: "this bracket never closes, so it may be hiding moves.",
    not_a_square: "there is no such square. Squares run from a1 to h8.",
    occupied: "that square already has a disc.",
    traps_nothing: "nothing would flip from there.",
    game_over: "the game was already over.",
    pass_not_allowed: "there was a move to play, so passing was not allowed.",
    other_start:
      "these moves do not follow from the usual start. The first ones are missing, or the board was set up differently.",
    out_of_turn: "it is written for the colour whose turn it was not.",
    other_game: "That is a record of another game, or of Reversi with other rules.",
    other_size: "That game's board is not 8 by 8.",
    bad_board: "That record's board cannot be read, or is changed in the middle of the game.",
    cut_short: "That record is cut short. Please copy it to its end.",
    broken_link: "The end of that link is cut or damaged. Please copy all of it again.",
    link_without_moves:
      "That link holds no moves. Please copy the moves from that site and paste them here.",
  },
  turned: "Its rows were numbered from the bottom, so it is turned our way up",
  leftOut: (pieces, more) => `Left out of the game: ${pieces}${more ? `, and ${more} more` : ""}`,
  chooseGame: (games) => `${games} games found. Which one?`,
  gameNumber: (number) => `Game ${number}`,
  moveCount: (moves) => `${moves} ${moves === 1 ? "move" : "moves"}`,
  moreGames: "More games",
  otherGames: "Choose another game",

  ownStart: "It began from an unusual start",
  ended: {
    resign: (loser) => `${SIDE[loser]} resigned`,
    timeouts: (loser) => `${SIDE[loser]} lost on time`,
    dropped: (loser) => `${SIDE[loser]} did not come back`,
    agreed: "Both agreed to a draw",
    agreedWin: (winner) => `Both agreed that ${SIDE[winner]} won`,
    void: "It stopped with no result",
  },
  appPlayed: (moves) =>
    `The app played ${moves.length === 1 ? "move" : "moves"} ${moves.join(", ")}`,
  appFor: (colour) => `the app for ${SIDE[colour]}`,
  appsMistake: (by, played) =>
    `The app played ${played} when ${SIDE[by]}'s time ran out. It was not the player's choice.`,

  move: (number) => `Move ${number}`,
  startingPosition: "The start",
  toStart: "To the start",
  previous: "Previous move",
  next: "Next move",
  toEnd: "To the end",
  graph: "Who was ahead, move by move",
  analysing: "Studying…",
  estimate: "estimate",
  refining: "estimate, looking deeper…",
  exact: "exact",
  aboutLevel: "Estimate: about level.",
  aboutAhead: (who, gotis) => `Estimate: ${SIDE[who]} is ahead by about ${gotis}.`,
  exactDraw: "Exact: with best play it is a draw.",
  exactLead: (who, gotis) => `Exact: with best play ${SIDE[who]} wins by ${gotis}.`,
  wonBy: (who, gotis) => `${SIDE[who]} won by ${gotis}.`,

  moment: "Palat moment",
  momentAt: (number) => `The palat moment: move ${number}`,
  momentMoved: (number) => `A deeper look puts the palat moment at move ${number}.`,
  momentGone: "A deeper look finds no one palat moment.",
  reason: {
    allowed_wipe_out: ({ by, other, played }) =>
      `${SIDE[by]}'s ${played} let ${SIDE[other]} flip every last disc.`,
    missed_corner: ({ by, played }) =>
      `${SIDE[by]} played ${played} instead of taking a corner, which can never be flipped.`,
    gave_corner: ({ by, other, played, corner }) =>
      `${SIDE[by]}'s ${played} opened the corner ${corner} to ${SIDE[other]}.`,
    missed_pass: ({ by, other, played }) =>
      `${SIDE[by]} played ${played}, when another move would have left ${SIDE[other]} with no move at all.`,
    endgame_count: ({ by, played }) =>
      `Counted to the last disc, ${SIDE[by]}'s ${played} changed the result.`,
    beside_corner: ({ by, played, corner }) =>
      `${SIDE[by]}'s ${played} is beside the empty corner ${corner}, which tends to give it away.`,
    opened_moves: ({ by, other, played, after_played, after_better }) =>
      `${SIDE[by]}'s ${played} gave ${SIDE[other]} ${after_played} moves to choose from; a better move leaves only ${after_better}.`,
    flipped_too_many: ({ by, played, by_played, by_better }) =>
      `${SIDE[by]}'s ${played} flipped ${by_played} discs too soon; a better move flips only ${by_better}.`,
    weaker_position: ({ by, other, played }) =>
      `${SIDE[by]}'s ${played} looks harmless, but the moves that follow it favour ${SIDE[other]}.`,
  },
  seeBetter: "Better move",
  insteadOf: (better, played) => `${better} instead of ${played}`,
  aboutGain: (who, gotis) =>
    `Estimate: this leaves ${SIDE[who]} about ${gotis} discs better off at the end.`,
  exactGain: (who, gotis) =>
    `Exact: with best play this gains ${SIDE[who]} ${gotis} in the final margin.`,
  noMomentTitle: "No one palat moment",
  noMoment: "No single move turned this game. The graph shows who was ahead along the way.",
  noMoveDecided: "No single move decided it.",

  findBetter: "Find the better move",
  findIt: (by, played) =>
    `It is ${SIDE[by]}'s turn, and ${played} was played. What would you play?`,
  tryAnother: "Try another move",
  foundIt: "You found it!",
  notYet: "Not yet",
  verdict: {
    best: (square, played) => `${square} is better than ${played}, and as good as any move here.`,
    better: (square, played) =>
      `${square} is better than ${played}, but there is a better move still.`,
    no_better: (square, played) => `${square} is not clearly better than ${played}.`,
    as_played: (square) => `${square} is the move that was played.`,
  },
  playOn: "Play on from here",

  shareTitle: "Share this game",
  link: "The game's link",
  linkHint: "The whole game is in the link, so it always works.",
  transcript: "The game's moves",
  transcriptHint: "The moves, for other Othello programs.",
} satisfies typeof hinglish;
