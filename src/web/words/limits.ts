import * as room from "../wire/limits.ts";

const SECOND_MS = 1000;
const DAY_MS = 86_400_000;

/** The room's limits, as placeholders that any sentence may use without being given them. */
export const LIMITS = {
  bigWinMargin: room.BIG_WIN_MARGIN,
  callEveryHours: room.CALL_EVERY_MS / (3600 * SECOND_MS),
  codeLength: room.CODE_LENGTH,
  drawPoints: room.DRAW_POINTS,
  helpTimeFactor: room.HELP_TIME_FACTOR,
  holdSeconds: room.HOLD_MS / SECOND_MS,
  lossPoints: room.LOSS_POINTS,
  mostDisplays: room.DISPLAYS,
  mostInVoice: room.PEOPLE_IN_VOICE,
  mostPeople: room.PEOPLE_PRESENT,
  moveSeconds: room.MOVE_MS / SECOND_MS,
  nameLetters: room.NAME_GRAPHEMES,
  pausesAGame: room.PAUSES_A_GAME,
  relaxedMoveSeconds: (room.MOVE_MS * room.RELAXED_FACTOR) / SECOND_MS,
  roomLifeDays: room.ROOM_LIFE_MS / DAY_MS,
  roomNameLetters: room.ROOM_NAME_GRAPHEMES,
  slowGamesAPerson: room.SLOW_GAMES_A_PERSON,
  slowWaitDays: room.SLOW_WAIT_MS / DAY_MS,
  takeBacksAGame: room.TAKE_BACKS_A_GAME,
  timeoutsToLose: room.TIMEOUTS_TO_LOSE,
  unplayedRoomLifeDays: room.UNPLAYED_ROOM_LIFE_MS / DAY_MS,
  winsBeforeBreak: room.WINS_BEFORE_BREAK,
};
