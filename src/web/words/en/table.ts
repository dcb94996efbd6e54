import { LOSS_POINTS, TIMEOUTS_TO_LOSE } from "../../wire/limits.ts";
import type hinglish from "../hi-Latn/table.ts";

export default {
  // The board and the players
  board: "Board",
  emptySquare: "empty",
  playable: "legal move",
  lastMove: "last move",
  justFlipped: "just flipped",
  players: "Players",
  emptySeat: "Free seat",
  heldFor: (seconds: number): string => `Seat held: ${seconds}`,
  streak: (wins: number): string => `${wins} in a row`,
  timeoutsUsed: (used: number): string => `${used} of ${TIMEOUTS_TO_LOSE} timeouts used`,
  secondsLeft: (seconds: number): string =>
    `${seconds} ${seconds === 1 ? "second" : "seconds"} left`,

  // The status line
  whoWillPlay: "Who will play?",
  tapToPlay: "Want a game? Tap the button below.",
  waitingForOpponent: "One more player needed",
  inviteSomeone: "Ask someone to play you.",
  yourGame: (colour: string): string => `Your game! You are ${colour}`,
  tapReady: "Tap Taiyaar when you are ready.",
  waitingFor: (name: string): string => `Waiting for ${name}`,
  aboutToStart: "The game is about to start",
  startsWhenReady: "It starts when both tap Taiyaar.",
  yourTurn: (colour: string): string => `Your turn (${colour})`,
  turnOf: (name: string): string => `${name}'s turn`,
  tapADot: "Tap any of the dots.",
  trapALine: "Trap their gotis between two of yours.",
  played: (name: string, square: string, flips: number): string =>
    `${name} played ${square} and flipped ${flips}`,
  bigFlip: (flips: number): string => `Palat diya! ${flips} gotis at once`,
  passed: (name: string): string => `${name} had no move, so had to pass.`,
  youPassed: "You had no move, so had to pass.",
  autoPlayed: (name: string): string => `Time ran out: the app moved for ${name}.`,
  autoPlayedForYou: "Time ran out: the app moved for you.",
  autoThenPass: (late: string, stuck: string): string =>
    `The app moved for ${late}; ${stuck} had to pass.`,
  seatHeld: (name: string): string => `${name} dropped out. Their seat is held.`,
  playStopped: "Play has stopped",
  winsByReturning: (name: string): string => `${name} wins by coming back in time.`,
  offersDraw: (name: string): string => `${name} offers a draw.`,
  youOffered: "You have offered a draw.",
  offerEnded: "No draw. Play goes on.",
  missedReadyTwice: "You missed Taiyaar twice, so you have left the queue.",
  missedReady: "You did not tap Taiyaar, so you went to the back of the queue.",

  // Taps
  onlyWatching: "You are watching. Players come from the queue.",
  notStarted: "The game has not started yet.",
  squareTaken: "That square is taken. Choose an empty one.",
  tapAgain: "Tap it again to play there.",

  // Buttons under the board
  joinQueue: "I want to play!",
  leaveQueue: "Leave queue",
  nextIs: (name: string): string => `Next: ${name}`,
  youAreNext: "You are next!",
  yourPlace: (place: number): string => `You are number ${place}`,
  ready: "Taiyaar",
  youAreReady: "You are ready",
  youAreSeated: "You have a seat",
  standUp: "Stand up",
  offerDraw: "Offer draw",
  withdrawDraw: "Withdraw offer",
  acceptDraw: "Accept draw",
  declineDraw: "No, play on",
  resign: "Resign",
  resignTitle: "Resign this game?",
  resignText: `The game ends here and you get ${LOSS_POINTS} points.`,
  resignYes: "Yes, resign",

  // Results
  result: "Result",
  seeBoard: "See the board",
  wins: (name: string): string => `${name} wins!`,
  gameDrawn: "A draw!",
  gameVoid: "No result",
  equalCount: "Both have the same number of gotis.",
  reason: {
    count: (_loser: string): string => "With more gotis.",
    wipeout: (loser: string): string => `Wipe-out! ${loser} has no gotis left.`,
    resign: (loser: string): string => `${loser} resigned.`,
    agreed: (_loser: string): string => "Both agreed to it.",
    timeouts: (loser: string): string =>
      `${loser} ran out of time ${TIMEOUTS_TO_LOSE} times in a row.`,
    dropped: (loser: string): string => `${loser} did not come back in time.`,
    void: (_loser: string): string => "It was not finished, so nobody scores.",
  },
  pointsForWin: "For the win",
  pointsForDraw: "For the draw",
  pointsForPlaying: "For playing",
  bigWin: "Palat diya poora",
  wipeout: "Wipe-out",
  takesBreak: (wins: number): string => `${wins} in a row! The champion takes a break.`,
} satisfies typeof hinglish;
