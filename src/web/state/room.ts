// What the room has told this page, as signals. It sends nothing and holds no rules.

import { computed, signal } from "@preact/signals";
import { prefs } from "../platform/prefs.ts";
import { chosenFaces } from "../ui/faces.ts";
import type {
  Colour,
  Notice,
  Pairing,
  PersonId,
  PersonView,
  Podium,
  RoomView,
  TableView,
  VoiceView,
  YouView,
} from "../wire/types.ts";
import { Finale } from "./finale.ts";
import { SlowGames } from "./slow-games.ts";
import { NO_ORDER, type Ranked, standingsOf } from "./standings.ts";

/** The table's times count down from `arrivedAt`, which is on `performance.now()`. */
export type TimedTable = TableView & { arrivedAt: number };

export type RoomDetails = Omit<RoomView, "people" | "order" | "totals_order">;

export function seatOf(id: PersonId, table: TableView): Colour | null {
  return table.kaala === id ? "kaala" : table.safed === id ? "safed" : null;
}

export class RoomState {
  /** Changes only with an approved claim, and new snapshots follow when it does. */
  readonly me = signal<PersonId>(0);
  readonly people = signal<PersonView[]>([]);
  /** Of this sitting, or of the tournament. */
  private readonly order = signal(NO_ORDER);
  private readonly totalsOrder = signal(NO_ORDER);
  readonly voice = signal<VoiceView[]>([]);
  readonly isVoiceForwarded = signal(false);
  /** What the room's rules mean for this person. */
  readonly you = signal<YouView>({});
  // No screen reads these two until the room has sent them.
  readonly details = signal(null as unknown as RoomDetails);
  readonly table = signal(null as unknown as TimedTable);

  /** The latest to be announced. It is on show while `details.sitting` says so. */
  readonly podium = signal<Podium | null>(null);
  /** A tournament's pairings, as they were when this page last asked. */
  readonly rounds = signal<Pairing[][]>([]);
  /** The lot that filled the final, until its podium. */
  readonly lot = signal<Extract<Notice, { type: "lot" }> | null>(null);
  /** What the times in `details` and in `you` count down from, on `performance.now()`. */
  detailsAt = 0;
  youAt = 0;
  /** This page has been in the room while no podium was on show. */
  sawPlay = false;

  /**
   * The reader's own guess, or the votes if they are an advised player. It may be of a past turn.
   */
  readonly guesses = signal<Extract<Notice, { type: "guessing" | "advice" }> | null>(null);

  readonly finale = new Finale();
  readonly slow = new SlowGames();

  readonly isHost = computed(() => this.details.value.host === this.me.value);
  /** The host, and no stand-in for them. */
  readonly isRealHost = computed(() => this.isHost.value && !this.details.value.absent_host);
  readonly stage = computed(() => this.details.value.sitting?.stage ?? "open");
  readonly hasSittingPoints = computed(() => this.people.value.some((one) => one.sitting_points));
  readonly phase = computed(() => this.table.value.phase);
  readonly myColour = computed(() => seatOf(this.me.value, this.table.value));
  readonly isPlaying = computed(() => this.phase.value === "playing" && !!this.myColour.value);
  readonly isMyTurn = computed(
    () => this.isPlaying.value && this.table.value.turn === this.myColour.value,
  );
  /** The board on show has a game on, or is playing out the end of one. */
  readonly showsPlay = computed(
    () => this.table.value?.phase === "playing" || this.finale.step.value !== "over",
  );
  /** This person has a seat and an opponent, and has yet to tap Ready. */
  readonly isCalled = computed(() => {
    const mine = this.myColour.value;
    return mine !== null && this.phase.value === "ready" && !this.table.value.seats[mine].ready;
  });
  /** Nobody waits for a game in a sitting that is finishing, though the room keeps their places. */
  readonly queue = computed(() => {
    const { queue, sitting } = this.details.value;
    return sitting?.stage ? [] : queue.flatMap((id) => this.person(id) ?? []);
  });
  /** Those whom the room would seat, next first. In a tournament nobody is ahead of anyone. */
  readonly waiting = computed(() =>
    this.details.value.sitting?.rounds
      ? []
      : this.queue.value.filter(({ passed_over }) => !passed_over),
  );
  /** The reader's place in `waiting`, from 1, or 0 if they have none. */
  readonly myPlace = computed(
    () => this.waiting.value.findIndex(({ id }) => id === this.me.value) + 1,
  );
  readonly isQueued = computed(() => this.queue.value.some(({ id }) => id === this.me.value));
  /** They have not yet played enough games to the end, in this room or in this browser. */
  readonly isBeginner = computed(() => !prefs.value.hasPlayed && !this.you.value.experienced);
  /** They are about to play, have no extra time, and have not been refused it. */
  readonly mayAskForTime = computed(() => {
    const mine = this.myColour.value;
    const seat = mine && this.phase.value === "ready" && this.table.value.seats[mine];
    return !!seat && !this.table.value.in_round && !seat.help?.time && !seat.time_request;
  });
  /** "I am new" stands beside their Ready, unless they are the one who gives help in this pair. */
  readonly isOfferedTime = computed(() => {
    const { help_again, offered_help } = this.you.value;
    const mayAsk = this.isCalled.value && this.mayAskForTime.value;
    return mayAsk && this.isBeginner.value && !help_again && !offered_help;
  });
  /**
   * The finished game that is shown in place of `table`. It stays while the room shows it, and
   * until its finale is over, but gives way at once to a game of the reader's own.
   */
  readonly ended = computed(() => {
    const isHeld = this.finale.step.value !== "over" && !this.isPlaying.value;
    const table = this.table.value;
    if (isHeld) return this.finale.table.value;
    return table.result && { ...table, result: table.result };
  });
  /** `ended`, once its gotis have been counted. */
  readonly declared = computed(() =>
    ["flips", "count"].includes(this.finale.step.value) ? null : this.ended.value,
  );
  /**
   * The reader's choice between this sitting's points and the room's totals, once they make one.
   */
  readonly wantsSitting = signal<boolean | null>(null);
  /** A sitting has points of its own, which are not the room's totals. */
  readonly hasTwoFigures = computed(() => {
    const { podiums, shows_podium, round } = this.details.value.sitting ?? {};
    if (round) return true;
    const differs = (one: PersonView): boolean => one.points !== (one.sitting_points ?? 0);
    return !!podiums && !shows_podium && this.people.value.some(differs);
  });
  readonly showsSitting = computed(
    () =>
      this.hasTwoFigures.value && !!(this.wantsSitting.value ?? this.details.value.sitting?.leads),
  );
  readonly sittingStandings = computed((): Ranked[] => {
    const figure = this.details.value.sitting?.round ? "score" : "sitting";
    return standingsOf(this.people.value, this.order.value, figure);
  });
  readonly standings = computed((): Ranked[] =>
    this.showsSitting.value
      ? this.sittingStandings.value
      : standingsOf(this.people.value, this.totalsOrder.value, "total"),
  );
  /** The last podium stays until a pair is called. */
  readonly podiumOnShow = computed(() =>
    this.details.value.sitting?.shows_podium && this.phase.value === "waiting"
      ? this.podium.value
      : null,
  );
  readonly present = computed(() => this.people.value.filter(({ online }) => online));
  readonly onlineCount = computed(() => this.present.value.length);

  private readonly peopleById = computed(
    () => new Map<PersonId | null, PersonView>(this.people.value.map((one) => [one.id, one])),
  );

  person(id: PersonId | null): PersonView | undefined {
    return this.peopleById.value.get(id);
  }

  apply(notice: Notice): void {
    this.slow.apply(notice);
    switch (notice.type) {
      case "welcome":
        this.me.value = notice.you;
        this.you.value = {};
        this.guesses.value = null;
        // A `voice` snapshot follows only if somebody is in voice.
        this.voice.value = [];
        this.isVoiceForwarded.value = false;
        break;
      case "room":
        this.setPeople(notice.people);
        this.setDetails(notice);
        this.order.value = notice.order ?? NO_ORDER;
        this.totalsOrder.value = notice.totals_order ?? NO_ORDER;
        break;
      case "room_change":
        if (notice.people || notice.gone)
          this.setPeople(afterChange(this.people.value, notice.people, notice.gone));
        if (notice.rest) this.setDetails(notice.rest);
        if (notice.order) this.order.value = notice.order;
        if (notice.totals_order) this.totalsOrder.value = notice.totals_order;
        break;
      case "you":
        this.youAt = performance.now();
        this.you.value = notice;
        break;
      case "podium":
        this.podium.value = notice;
        this.lot.value = null;
        break;
      case "rounds":
        this.rounds.value = notice.rounds;
        break;
      case "lot":
        this.lot.value = notice;
        break;
      case "table":
        this.finale.follow(notice, this.table.value);
        this.table.value = { ...notice, arrivedAt: performance.now() };
        break;
      case "guessing":
      case "advice":
        this.guesses.value = notice;
        break;
      case "voice":
        this.voice.value = notice.members;
        this.isVoiceForwarded.value = Boolean(notice.forwarded);
        break;
      case "voice_change":
        this.voice.value = afterChange(this.voice.value, notice.members, notice.gone);
        break;
    }
  }

  private setDetails(details: RoomDetails): void {
    this.detailsAt = performance.now();
    this.sawPlay ||= !details.sitting?.shows_podium;
    this.details.value = details;
    if (!details.sitting?.round && this.rounds.value.length > 0) this.rounds.value = [];
  }

  private setPeople(people: PersonView[]): void {
    this.people.value = people;
    // Written only on a change, since every face on the page reads it.
    if (people.some(({ id, face }) => face !== chosenFaces.value.get(id))) {
      chosenFaces.value = new Map(people.map(({ id, face }) => [id, face]));
    }
  }
}

/** In the order of their ids, as a whole snapshot has them. */
function afterChange<T extends { id: PersonId }>(
  before: T[],
  changed: T[] = [],
  gone: PersonId[] = [],
): T[] {
  const byId = new Map([...before, ...changed].map((one) => [one.id, one]));
  for (const id of gone) byId.delete(id);
  return [...byId.values()].sort((one, other) => one.id - other.id);
}
