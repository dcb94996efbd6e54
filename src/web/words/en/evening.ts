import type hinglish from "../hi-Latn/evening.ts";

export default {
  // The strip
  timeLeft: (time: string): string => `${time} left`,
  lastGames: "Last games",
  final: "Final",
  youPlay: (name: string): string => `You play ${name}`,
  youWait: "You are in the queue",
  youWatch: "You are watching",
  boardCount: (count: number): string => `${count} ${count === 1 ? "board" : "boards"}`,

  // Many boards
  offerBoards: "Many are waiting. Give each pair a board?",
  yes: "Yes",
  boards: "Boards",
  noBoards: "No game is on just now.",
  tapToWatch: "Tap a board to watch it.",
  watchLater: "You can watch the others after your own game.",
  starting: "Starting",
  over: "Over",
  everyonePlays: "Everyone who joins the queue gets an opponent and a board.",

  // Waiting
  waitingForOpponent: "Waiting for an opponent",
  pairedSoon: "You play as soon as someone is free.",
  opponentMissed: "Your opponent is not playing. You are first for the next game.",
  playAgain: (name: string): string => `Play again with ${name}`,
  theyAsked: (name: string): string => `${name} would like to`,
  youAsked: (name: string): string => `You have asked ${name}`,
  newOpponentOr: (time: string): string => `or wait for someone new (${time})`,
  nextGameWithin: (time: string): string => `Next game within ${time}`,
  moveToFront: "Move to the front of the queue",
  movedToFront: (name: string): string => `The host moved ${name} to the front of the queue.`,
  youMovedToFront: "You are now at the front of the queue.",

  // Scores
  whichPoints: "Which points",
  thisSitting: "This evening",
  allTime: "All time",
  series: (left: number, right: number): string => `Series ${left}–${right}`,

  // Finishing
  finish: "Finish the evening",
  finishText:
    "No new game starts, and those in play run to their end. Then everyone sees the podium.",
  finalText: "In a final, the top two play one more game for first place.",
  withFinal: "Finish with a final",
  withoutFinal: "Finish without a final",
  playOn: "Do not finish: keep playing",
  playGoesOn: "The evening is not finishing after all. Play goes on!",
  stageText: {
    finishing: "These are the last games. The podium follows.",
    final_next: "These are the last games. Then the top two play the final.",
    final: "Whoever wins the final takes first place.",
  },
  stageNext: {
    finishing: "The podium is next",
    final_next: "The final is next",
    final: "Enjoy the final!",
  },
  finalists: (one: string, other: string): string => `The final: ${one} and ${other}`,
  youAreInFinal: "You are in the final!",
  replaces: (name: string, gone: string): string =>
    `${name} takes the place of ${gone} in the final.`,
  finished: "Well played, everyone!",
  nextBeginsAnew: "The next game begins a new evening.",
  finishedEmpty: "The evening is finished. No game was scored.",

  // The podium
  podium: "Podium",
  wonFinal: "Won the final",
  wonBy: (names: string): string => `First place: ${names}`,
  sharedBy: (count: number): string => `${count} people share first place`,
  yourPlace: (place: number, of: number): string => `Your place: ${place} of ${of}`,
  everyonesPlace: "Everyone's place",
  feat: {
    guesses: "Best guesser",
    flip: "Biggest flip",
    comeback: "Best comeback",
  },
  featCount: {
    guesses: (count: number): string => `${count} right`,
    flip: (count: number): string => `${count} in one move`,
    comeback: (count: number): string => `won from ${count} behind`,
  },
  podiumPicture: "Picture to share",
  pastPodiums: "Past podiums",

  // Tournaments
  tournament: "Tournament",
  tournamentText:
    "Everyone plays at once, game after game, until the time is up. Then the top two play a final.",
  tournamentEntry:
    "Everyone starts from zero, and the room's totals are kept. Those seated or in the queue are in. The rest are invited, and can join late.",
  length: "How long",
  minutes: (minutes: number): string => `${minutes} min`,
  startTournament: "Start the tournament",
  tournamentOn: "🏆 The tournament is on!",
  invitation: "A tournament is on. Will you play?",
  join: "Join",
} satisfies typeof hinglish;
