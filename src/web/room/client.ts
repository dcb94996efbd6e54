// One person's side of the protocol. It keeps the latest snapshots and holds no rules.

import { Store } from "../lib/store.ts";
import type {
  Colour,
  Command,
  EarlierPerson,
  Notice,
  PersonId,
  PersonView,
  Refusal,
  RoomView,
  TableView,
  VoiceView,
} from "../wire/types.ts";
import { Line } from "./line.ts";
import { browserToken, forgetVisit, noteVisit, visitTo } from "./visits.ts";

const PROTOCOL_VERSION = 1;

/** Where this page stands with the room. */
export type Standing =
  | { at: "door" }
  | { at: "knocking" }
  | { at: "claiming" }
  | { at: "inside" }
  | { at: "refused"; reason: Refusal; earlier: EarlierPerson[] };

/** `at` is when it arrived, on `performance.now()`: what its times count down from. */
export type Table = TableView & { at: number };

/** After these the page does not reconnect by itself, even from inside. */
const FINAL: Refusal[] = [
  "no_such_room",
  "room_unreadable",
  "room_full",
  "locked",
  "removed",
  "reload",
  "too_many_tabs",
  "flooding",
];

export class RoomClient {
  readonly standing = new Store<Standing>({ at: "door" });
  // The room's screens are drawn only once these have arrived.
  readonly room = new Store(null as unknown as RoomView);
  readonly table = new Store(null as unknown as Table);
  readonly voice = new Store<VoiceView[]>([]);
  readonly line: Line;
  /** Changes only with an approved claim, and new snapshots follow when it does. */
  me: PersonId = 0;
  name = "";
  private readonly listeners = new Set<(notice: Notice) => void>();
  private token: string | undefined;
  private claim: PersonId | undefined;

  constructor(readonly code: string) {
    this.line = new Line(`${location.origin.replace("http", "ws")}/api/rooms/${code}/ws`, {
      opened: () => this.sayHello(),
      received: (text) => this.receive(JSON.parse(text)),
    });
  }

  /** With `claim`, waits outside to be let in as that earlier person. */
  enter(name: string, claim?: PersonId): void {
    this.name = name;
    this.claim = claim;
    this.standing.set({ at: "knocking" });
    this.line.start();
  }

  stepOutside(standing: Standing = { at: "door" }): void {
    this.line.stop();
    this.standing.set(standing);
  }

  /** False if the line is down, in which case nothing was or will be sent. */
  send(command: Command): boolean {
    return this.line.status.value === "up" && this.line.send(JSON.stringify(command));
  }

  /** Calls back with each notice of one type. Returns the function that stops it. */
  on<T extends Notice["type"]>(
    type: T,
    listener: (notice: Extract<Notice, { type: T }>) => void,
  ): () => void {
    const filtered = (notice: Notice): void => {
      if (notice.type === type) listener(notice as Extract<Notice, { type: T }>);
    };
    this.listeners.add(filtered);
    return () => this.listeners.delete(filtered);
  }

  person(id: PersonId | null): PersonView | undefined {
    return this.room.value.people.find((person) => person.id === id);
  }

  colourOf(id: PersonId, table: TableView = this.table.value): Colour | null {
    return table.kaala === id ? "kaala" : table.safed === id ? "safed" : null;
  }

  get isHost(): boolean {
    return this.room.value.host === this.me;
  }

  get isPlaying(): boolean {
    return this.table.value.phase === "playing" && this.colourOf(this.me) !== null;
  }

  private sayHello(): void {
    this.token ??= browserToken();
    const { token, name, claim } = this;
    const hello: Command = { type: "hello", v: PROTOCOL_VERSION, token, name, claim };
    this.line.send(JSON.stringify(hello));
  }

  private receive(notice: Notice): void {
    switch (notice.type) {
      case "welcome":
        this.me = notice.you;
        this.claim = undefined;
        // A `voice` snapshot follows only if somebody is in voice.
        this.voice.set([]);
        this.line.established();
        break;
      case "room":
        this.room.set(notice);
        this.rememberVisit();
        break;
      case "table":
        this.table.set({ ...notice, at: performance.now() });
        if (this.standing.value.at !== "inside") this.standing.set({ at: "inside" });
        break;
      case "voice":
        this.voice.set(notice.members);
        break;
      case "claim_waiting":
        if (this.claim === undefined) break;
        this.line.established();
        this.standing.set({ at: "claiming" });
        break;
      case "bye":
        this.rememberVisit(true);
        this.stepOutside();
        break;
      case "refused":
        this.refused(notice.reason, notice.earlier ?? []);
        break;
    }
    for (const listener of [...this.listeners]) listener(notice);
  }

  private refused(reason: Refusal, earlier: EarlierPerson[]): void {
    if (reason === "no_such_room" || reason === "removed") forgetVisit(this.code);
    const outside = this.standing.value.at !== "inside";
    if (FINAL.includes(reason) || (outside && reason !== "rate_limited")) {
      this.stepOutside({ at: "refused", reason, earlier });
    }
  }

  private rememberVisit(left = false): void {
    this.name = this.person(this.me)?.name ?? this.name;
    const company = this.room.value.people.filter(({ id, removed }) => id !== this.me && !removed);
    const others = company.slice(0, 3).map(({ name }) => name);
    noteVisit({ code: this.code, name: this.name, others, at: Date.now(), left });
  }

  /** Someone who was here before goes straight in, so that a reload costs no tap. */
  enterIfKnown(): boolean {
    const visit = visitTo(this.code);
    if (visit && !visit.left) this.enter(visit.name);
    return this.standing.value.at === "knocking";
  }
}
