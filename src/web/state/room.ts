// What the room has told this page, as signals. It sends nothing and holds no rules.

import { computed, signal } from "@preact/signals";
import type {
  Colour,
  Notice,
  PersonId,
  PersonView,
  RoomChange,
  RoomView,
  TableView,
  VoiceView,
  YouView,
} from "../wire/types.ts";
import { standingsOf } from "./standings.ts";

/** The table's times count down from `arrivedAt`, which is on `performance.now()`. */
export type TimedTable = TableView & { arrivedAt: number };

export type RoomDetails = Omit<RoomView, "people">;

export function seatOf(id: PersonId, table: TableView): Colour | null {
  return table.kaala === id ? "kaala" : table.safed === id ? "safed" : null;
}

export class RoomState {
  /** Changes only with an approved claim, and new snapshots follow when it does. */
  readonly me = signal<PersonId>(0);
  readonly people = signal<PersonView[]>([]);
  readonly voice = signal<VoiceView[]>([]);
  /** What the room's rules mean for this person. Empty in a room of a release that does not say. */
  readonly you = signal<YouView>({});
  // No screen reads these two until the room has sent them.
  readonly details = signal(null as unknown as RoomDetails);
  readonly table = signal(null as unknown as TimedTable);

  readonly isHost = computed(() => this.details.value.host === this.me.value);
  readonly phase = computed(() => this.table.value.phase);
  readonly myColour = computed(() => seatOf(this.me.value, this.table.value));
  readonly isPlaying = computed(() => this.phase.value === "playing" && !!this.myColour.value);
  readonly isMyTurn = computed(
    () => this.isPlaying.value && this.table.value.turn === this.myColour.value,
  );
  /** This person has a seat and an opponent, and has yet to tap Taiyaar. */
  readonly isCalled = computed(() => {
    const mine = this.myColour.value;
    return mine !== null && this.phase.value === "ready" && !this.table.value.seats[mine].ready;
  });
  readonly queue = computed(() => this.details.value.queue.flatMap((id) => this.person(id) ?? []));
  readonly standings = computed(() => standingsOf(this.people.value));
  readonly onlineCount = computed(() => this.people.value.filter(({ online }) => online).length);

  private readonly peopleById = computed(
    () => new Map<PersonId | null, PersonView>(this.people.value.map((one) => [one.id, one])),
  );

  person(id: PersonId | null): PersonView | undefined {
    return this.peopleById.value.get(id);
  }

  apply(notice: Notice): void {
    switch (notice.type) {
      case "welcome":
        this.me.value = notice.you;
        this.you.value = {};
        // A `voice` snapshot follows only if somebody is in voice.
        this.voice.value = [];
        break;
      case "room":
        this.people.value = notice.people;
        this.details.value = notice;
        break;
      case "room_change":
        if (notice.people || notice.gone)
          this.people.value = peopleAfter(this.people.value, notice);
        if (notice.rest) this.details.value = notice.rest;
        break;
      case "you":
        this.you.value = notice;
        break;
      case "table":
        this.table.value = { ...notice, arrivedAt: performance.now() };
        break;
      case "voice":
        this.voice.value = notice.members;
        break;
    }
  }
}

/** In the order of their ids, as a whole snapshot has them. */
function peopleAfter(before: PersonView[], { people = [], gone = [] }: RoomChange): PersonView[] {
  const byId = new Map([...before, ...people].map((person) => [person.id, person]));
  for (const id of gone) byId.delete(id);
  return [...byId.values()].sort((one, other) => one.id - other.id);
}
