// This page's conversation with one room: getting in, sending commands and hearing notices.

import { batch, signal } from "@preact/signals";
import { toast } from "../ui/Toast.tsx";
import { FINAL_REFUSALS, PROTOCOL_VERSION } from "../wire/limits.ts";
import { Line } from "../wire/line.ts";
import type { Command, EarlierPerson, Notice, PersonId, Refusal } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { RoomState } from "./room.ts";
import { browserToken, forgetVisit, noteVisit, visitTo } from "./visits.ts";

/** How far this page has got into the room. */
export type Admission =
  | { at: "door" }
  | { at: "joining" }
  | { at: "claiming" }
  | { at: "inside" }
  | { at: "refused"; reason: Refusal; earlier: EarlierPerson[] };

/** The room answers only a command that it refuses, so the page forgets the rest by number. */
const REMEMBERED_COMMANDS = 200;

export class RoomClient {
  readonly room = new RoomState();
  readonly admission = signal<Admission>({ at: "door" });
  readonly line: Line;
  /** The name as typed at the door, and from then on as the room has it. */
  name = "";
  private readonly listeners = new Set<(notice: Notice) => void>();
  /** The latest commands, by the `id` that a refusal repeats. */
  private readonly sent = new Map<number, Command>();
  private lastId = 0;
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
    this.admission.value = { at: "joining" };
    this.line.start();
  }

  stepOutside(admission: Admission = { at: "door" }): void {
    this.line.stop();
    this.admission.value = admission;
  }

  /** Sends what someone tapped for. If the line is down, it tells them and returns false. */
  send(command: Command): boolean {
    const sent = this.sendQuietly(command);
    if (!sent) toast(t.notSent);
    return sent;
  }

  /** False if the line is down, in which case nothing was or will be sent. */
  sendQuietly(command: Command): boolean {
    if (this.line.status.value !== "up") return false;
    const id = ++this.lastId;
    this.sent.set(id, command);
    this.sent.delete(id - REMEMBERED_COMMANDS);
    return this.line.send(JSON.stringify({ ...command, id }));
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

  /**
   * Calls back with each refusal of one of these commands, and with any whose command is unknown,
   * as all are in a room of the first release. Returns the function that stops it.
   */
  onRefusalOf(types: Command["type"][], listener: (reason: Refusal) => void): () => void {
    return this.on("refused", ({ reason, id }) => {
      const command = this.sent.get(id ?? 0);
      if (!command || types.includes(command.type)) listener(reason);
    });
  }

  private sayHello(): void {
    this.token ??= browserToken();
    const { token, name, claim } = this;
    const hello: Command = { type: "hello", v: PROTOCOL_VERSION, token, name, claim, lean: true };
    this.line.send(JSON.stringify(hello));
  }

  private receive(notice: Notice): void {
    batch(() => {
      this.room.apply(notice);
      this.followAdmission(notice);
    });
    for (const listener of [...this.listeners]) listener(notice);
  }

  private followAdmission(notice: Notice): void {
    switch (notice.type) {
      case "welcome":
        this.claim = undefined;
        this.line.established();
        break;
      case "room":
      case "room_change":
        this.rememberVisit();
        break;
      case "table":
        if (this.admission.value.at !== "inside") this.admission.value = { at: "inside" };
        break;
      case "claim_waiting":
        if (this.claim === undefined) break;
        this.line.established();
        this.admission.value = { at: "claiming" };
        break;
      case "bye":
        this.rememberVisit(true);
        this.stepOutside();
        break;
      case "refused":
        this.refused(notice.reason, notice.earlier ?? []);
        break;
    }
  }

  private refused(reason: Refusal, earlier: EarlierPerson[]): void {
    if (reason === "no_such_room" || reason === "removed") forgetVisit(this.code);
    const outside = this.admission.value.at !== "inside";
    if (FINAL_REFUSALS.includes(reason) || (outside && reason !== "rate_limited")) {
      this.stepOutside({ at: "refused", reason, earlier });
    }
  }

  private rememberVisit(left = false): void {
    const { me, people } = this.room;
    this.name = this.room.person(me.value)?.name ?? this.name;
    const company = people.value.filter(({ id, removed }) => id !== me.value && !removed);
    const others = company.slice(0, 3).map(({ name }) => name);
    noteVisit({ code: this.code, name: this.name, others, at: Date.now(), left });
  }

  /** Someone who was here before goes straight in, so that a reload costs no tap. */
  enterIfKnown(): boolean {
    const visit = visitTo(this.code);
    if (visit && !visit.left) this.enter(visit.name);
    return this.admission.value.at === "joining";
  }
}
