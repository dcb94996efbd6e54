import { DRAW_POINTS, HOLD_MS, TIMEOUTS_TO_LOSE } from "../../wire/limits.ts";
import type hinglish from "../hi-Latn/table.ts";
import { SECOND_MS } from "../units.ts";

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
  yourGame: (goti: string): string => `Your game! You play ${goti}`,
  tapReady: "Tap Ready to start.",
  waitingFor: (name: string): string => `Waiting for ${name}`,
  aboutToStart: "The game is about to start",
  startsWhenReady: "It starts when both tap Ready.",
  yourTurn: (colour: string): string => `Your turn (${colour})`,
  turnOf: (name: string): string => `${name}'s turn`,
  tapADot: "Tap any gold dot to put your disc there.",
  trapALine: "Trap their discs between two of yours.",
  blackStarts: "Black moves first. Then it is your turn.",
  coaching: [
    "Discs that you trap in a line between two of yours flip to your side.",
    "A line can run across, down or slantwise. Whoever has more at the end wins.",
    "A corner can never be flipped. Take one when you can!",
  ],
  played: (name: string, square: string, flips: number): string =>
    `${name} played ${square} and flipped ${flips}`,
  bigFlip: (flips: number): string => `Palat diya! ${flips} flipped at once`,
  passed: (name: string): string => `${name} had no move, so had to pass.`,
  youPassed: "You had no move, so had to pass.",
  autoPlayed: (name: string): string => `Time ran out: the app moved for ${name}.`,
  autoPlayedForYou: "Time ran out: the app moved for you.",
  nextTimeoutLoses: "One more timeout and you lose the game.",
  autoThenPass: (late: string, stuck: string): string =>
    `The app moved for ${late}; ${stuck} had to pass.`,
  seatHeld: (name: string): string => `${name} dropped out. Their seat is held.`,
  paused: "Paused",
  playStopped: "Play has stopped",
  winsByReturning: (name: string): string => `${name} wins by coming back in time.`,
  offersDraw: (name: string): string => `${name} offers a draw.`,
  youOffered: "You have offered a draw.",
  offerEnded: "That offer has ended. Play goes on.",
  notConnected: "Not connected",
  boardMayBeOld: "The board will catch up when you are back.",
  yourSeatHeld: `Your seat is held for ${HOLD_MS / SECOND_MS} seconds.`,
  appPlaysMeanwhile: "The app moves for you meanwhile.",
  readyAgain: "Please tap Ready again.",
  newOpponent: "You have a new opponent. Tap Ready again.",
  opponentLeft: "Your opponent left. Tap Ready again when someone sits down.",
  calledToTable: "It is your game! Come and tap Ready.",
  tapForSound: "🔈 Tap anywhere to bring the sound back.",

  // What happened to the reader
  news: {
    seat_freed: "You were away too long, so your seat was freed.",
    sent_to_back: "You did not tap Ready in time, so you went to the back of the queue.",
    left_queue: "You did not tap Ready in time, so you have left the queue.",
    place_taken: "The room filled while you were away, so you lost your place in the queue.",
  },
  lostWhileAway: (opponent: string, points: number): string =>
    `You lost to ${opponent} while you were away, and got ${points} points.`,
  wonWhileAway: (opponent: string, points: number): string =>
    `You beat ${opponent} while you were away, and got ${points} points.`,
  drewWhileAway: (opponent: string, points: number): string =>
    `You drew with ${opponent} while you were away, and got ${points} points.`,
  voidWhileAway: "Your game ended with no result while you were away.",

  // Taps
  notStarted: "The game has not started yet.",
  squareTaken: "That square is taken. Choose an empty one.",
  tapAgain: "Tap it again to play there.",

  // Buttons under the board
  joinQueue: "I want to play!",
  firstInLine: (name: string): string => `First in line: ${name}`,
  youAreNext: "You are next!",
  yourPlace: (place: number): string => `You are number ${place}`,
  ready: "Ready",
  youAreReady: "You are ready",
  youAreSeated: "You have a seat",
  withdrawDraw: "Withdraw",
  acceptDraw: "Accept",
  acceptTitle: "End the game in a draw?",
  drawText: `A draw ends the game, with ${DRAW_POINTS} points each.`,
  acceptYes: "Yes, accept",
  more: "More",
  notifyMe: "Notify me",
  willNotify: "You will get a notification when it is your game.",

  // Results
  result: "Result",
  wins: (name: string): string => `${name} wins!`,
  winsBy: (name: string, margin: number): string => `${name} wins by ${margin}!`,
  byGotis: (margin: number): string => `By ${margin} ${margin === 1 ? "disc" : "discs"}.`,
  counting: "Counting up…",
  nextPair: (one: string, other: string): string => `Next: ${one} and ${other}`,
  youPlayNext: (opponent: string, goti: string): string => `Next: you (${goti}) and ${opponent}`,
  gameDrawn: "A draw!",
  gameVoid: "No result",
  equalCount: "Both have the same number of discs.",
  reason: {
    count: (_loser: string): string => "With more discs.",
    wipeout: (loser: string): string => `Wipe-out! ${loser} has no discs left.`,
    resign: (loser: string): string => `${loser} resigned.`,
    agreed: (_loser: string): string => "Both agreed to it.",
    timeouts: (loser: string): string =>
      `${loser} ran out of time ${TIMEOUTS_TO_LOSE} times in a row.`,
    dropped: (loser: string): string => `${loser} did not come back in time.`,
    void: (_loser: string): string => "It was not finished, so nobody scores.",
  },
} satisfies typeof hinglish;
