import { HELP_TIME_FACTOR, TAKE_BACKS_A_GAME } from "../../wire/limits.ts";
import type hinglish from "../hi-Latn/around.ts";

export default {
  // Guesses
  onlyWatching: "You are watching. Players come from the queue.",
  tapToGuess: (name: string): string => `Where will ${name} play? Tap to guess.`,
  tapToAdvise: (name: string): string => `Tap a square to advise ${name}.`,
  guessADot: "Tap a gold dot to guess the next move.",
  cannotPlayThere: (name: string): string => `${name} cannot play there. Guess another square.`,
  yourGuess: (square: string): string => `Your guess: ${square}. You can still change it.`,
  onlyMove: "With only one legal move, no guess counts.",
  youWereRight: (right: number): string => `You guessed it! That makes ${right} this game.`,
  guessedIt: (names: string): string => `${names} guessed it!`,
  nobodyGuessed: "Nobody saw that coming. Guess again!",
  bestGuesser: (names: string, right: number): string => `Best guesser: ${names} (${right} right)`,
  rightGuesses: "Right guesses",
  guessesAreNotPoints: "In this evening's finished games. They never change points.",

  // Madad
  giveAHand: "Give a hand",
  sameHelpAgain: "Same help again",
  changeHelp: "Change help",
  helpFor: (name: string): string => `Help for ${name}`,
  thenTapReady: "First the help, then Ready.",
  timeLabel: "Extra time",
  timeHint: `${HELP_TIME_FACTOR} times as long for each move.`,
  adviceLabel: "Advice",
  adviceHint: "They see the watchers' guesses as votes.",
  cornersLabel: "Corners",
  cornersHint: "Theirs from the start, and never flipped.",
  youHaveCorners: "You were given corners, and only one of you can have them.",
  giveThis: "Give this help",
  giveNoHelp: "Give no help",
  helpTerms: "For this game only. Points are as usual.",
  extraTime: "extra time",
  cornerCount: (count: number): string => `${count} ${count === 1 ? "corner" : "corners"}`,
  advice: "the watchers' advice",
  gave: (giver: string, taker: string, what: string): string =>
    `${giver} gives ${taker} a hand: ${what}.`,
  gaveYou: (giver: string, what: string): string => `${giver} gives you a hand: ${what}.`,
  youGave: (taker: string, what: string): string => `You give ${taker} a hand: ${what}.`,
  noAdviceWhileQuiet: "No advice while watchers must keep quiet.",
  watchersFavour: (square: string): string => `The watchers favour ${square}. The choice is yours.`,
  votesAreSplit: "The votes are split. The choice is yours.",
  votesFor: (square: string, votes: number): string =>
    `${square}: ${votes} ${votes === 1 ? "vote" : "votes"}`,
  nextTimeoutEndsHelp: "One more timeout ends your extra time.",
  extraTimeEnded: (name: string): string => `${name} is back to the usual time for a move.`,

  // A pause
  pause: "Pause",
  askForPause: "Ask for a pause",
  pausesLeft: (left: number): string => `Stops the clock. ${left} left in this game.`,
  asksPause: (name: string): string => `${name} asks for a pause.`,
  youAskedPause: "You asked for a pause. The clock runs until they agree.",
  noPause: "No pause. It is still your turn.",
  moveEndsPause: "It is your turn. A move ends the pause.",
  pausedFor: (name: string): string => `The clock has stopped on ${name}'s turn.`,
  pauseLeft: (time: string): string => `The pause ends in ${time}`,
  playOn: "Play on",
  pauseIsOver: "The pause is over.",

  // A take-back
  takeBack: "Take back",
  ifTheyAgree: "Your last move, if they agree.",
  whenToTakeBack: `Just after your move, ${TAKE_BACKS_A_GAME} times a game.`,
  asksUndo: (name: string): string => `${name} asks to take that move back.`,
  youAskedUndo: "You asked to take your move back.",
  tookBack: (name: string, square: string): string => `${name} took back ${square}.`,
  youTookBack: "Your move is taken back. Play again.",
  moveStands: "Your move stands.",

  // Answers
  allow: "Allow",
  neverMind: "Never mind",
} satisfies typeof hinglish;
