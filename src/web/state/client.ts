// This page's conversation with one room: getting in, sending commands and hearing notices.

import { batch, signal } from "@preact/signals";
import {
  forgetWhoIsPlaying,
  knowsWhoIsPlaying,
  noteWhoIsPlaying,
  otherProfiles,
} from "../platform/profiles.ts";
import { holdReloadWhile } from "../platform/updates.ts";
import { toast } from "../ui/Toast.tsx";
import { FINAL_REFUSALS, PROTOCOL_VERSION } from "../wire/limits.ts";
import { Line } from "../wire/line.ts";
import type { PrivateLink } from "../wire/links.ts";
import { roomSocketUrl } from "../wire/sockets.ts";
import type { Command, EarlierPerson, Hello, Notice, Refusal } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { lookWhenKeptWaiting } from "./looking.ts";
import { RoomState, seatOf } from "./room.ts";
import { earlierToken, keepToken } from "./token.ts";
import { forgetVisit, lastName, noteName, noteVisit, visitTo } from "./visits.ts";

/** How far this page has got into the room. */
export type Admission =
  | { at: "door" }
  /** The phone may be in someone else's hands, so the page asks who is playing. */
  | { at: "choosing" }
  /** With a name that was just typed. */
  | { at: "joining" }
  /** As someone whom the room should know, so no name is asked for. */
  | { at: "returning" }
  | { at: "claiming" }
  | { at: "inside" }
  | { at: "refused"; reason: Refusal; earlier: EarlierPerson[] };

/** What a `hello` asks for, besides being whoever this browser already is. */
type Introduction = Partial<Pick<Hello, "name" | "face" | "claim" | "pass">>;

/** Hears the refusal of one command, and of no other. */
type OnRefused = (reason: Refusal) => void;

/** The room answers only a command that it refuses, so the page forgets the rest by number. */
const REMEMBERED_COMMANDS = 200;
/** After these the room closes the socket, and the line tries again by itself. */
const TRY_LATER: Refusal[] = ["rate_limited"];
/** When a whole room reconnects, a watcher holds back this long for each person in it. */
const PATIENCE_A_PERSON_MS = 30;

export class RoomClient {
  readonly room = new RoomState();
  readonly admission = signal<Admission>({ at: "door" });
  /**
   * The private link that this page was opened by, until it is used. A stranger uses it unasked.
   * Someone who is in the room would become its owner, points and all, so they are asked first.
   */
  readonly privateLink = signal<PrivateLink | null>(null);
  readonly line: Line;
  private readonly listeners = new Set<(notice: Notice) => void>();
  /** The latest commands, by the `id` that a refusal repeats. */
  private readonly sent = new Map<number, { type: Command["type"]; onRefused?: OnRefused }>();
  private lastId = 0;
  private earlierToken: string | null | undefined;
  private token: string | undefined;
  /** Forgotten once it is answered, so that a reconnect cannot undo a rename in another tab. */
  private introduction: Introduction = {};
  private isWelcomed = false;
  /** The room has said that it has no person for this token, or the token is new. */
  private isStranger = false;

  constructor(readonly code: string) {
    this.line = new Line(roomSocketUrl(code), {
      opened: () => this.sayHello(),
      received: (text) => this.receive(JSON.parse(text)),
      patienceMs: () => (this.isSeated() ? 0 : this.room.onlineCount.value * PATIENCE_A_PERSON_MS),
      mayPingSeldom: () => this.isWelcomed && !this.isSeated(),
    });
    lookWhenKeptWaiting(this.room, () => this.sendQuietly({ type: "look" }));
    holdReloadWhile(() => !this.canReloadUnnoticed());
  }

  /** Whoever was here before goes straight in, so that a reload costs no tap. */
  async enterIfKnown(): Promise<void> {
    if (this.mustAskWhoIsPlaying()) return this.stepOutside({ at: "choosing" });
    if (visitTo(this.code)) return this.enter({});
    if (this.privateLink.value) this.admission.value = { at: "returning" };
    const before = this.admission.value;
    this.earlierToken = await earlierToken();
    if (this.admission.value !== before) return;
    // The cookie may have brought back people whom storage had lost.
    if (this.mustAskWhoIsPlaying()) this.stepOutside({ at: "choosing" });
    else if (this.privateLink.value) this.enter({});
    // The room may know a browser that has forgotten the room. It is asked behind the name form.
    else if (this.earlierToken !== null) this.line.start();
  }

  private mustAskWhoIsPlaying(): boolean {
    const mayBeSomeoneElse = otherProfiles().length > 0 || !!visitTo(this.code)?.left;
    return mayBeSomeoneElse && !knowsWhoIsPlaying();
  }

  /** From inside, it says hello again on a new socket, and the room stays on the screen. */
  enter(introduction: Introduction): void {
    this.introduction = introduction;
    if (this.admission.value.at !== "inside") {
      this.admission.value = { at: introduction.name === undefined ? "returning" : "joining" };
    }
    this.line.start();
  }

  stepOutside(admission: Admission = { at: "door" }): void {
    this.line.stop();
    this.admission.value = admission;
  }

  /** Sends what someone tapped for. If the line is down, it tells them and returns false. */
  send(command: Command, onRefused?: OnRefused): boolean {
    const sent = this.sendQuietly(command, onRefused);
    if (!sent) toast(t("connection.notSent"));
    return sent;
  }

  /** False if the line is down, in which case nothing was or will be sent. */
  sendQuietly(command: Command, onRefused?: OnRefused): boolean {
    if (this.line.status.value !== "up") return false;
    const id = ++this.lastId;
    this.sent.set(id, { type: command.type, onRefused });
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

  /** The type of the command that a refusal's `id` names. */
  commandOf(id: number | null | undefined): Command["type"] | undefined {
    return this.sent.get(id ?? 0)?.type;
  }

  private canReloadUnnoticed(): boolean {
    const admission = this.admission.value;
    // A private link is no longer in the address, so a reload would lose it.
    if (this.privateLink.value) return false;
    // A reload would try again to get in, which only an outdated page should do unasked.
    if (admission.at === "refused") return admission.reason === "reload";
    if (admission.at !== "inside") return admission.at === "door" || admission.at === "choosing";
    // After a reload a phone is silent until it is tapped, and would not call anyone to the table.
    const wantsToPlay = this.isSeated() || this.room.isQueued.value;
    return this.line.status.value === "up" && !wantsToPlay && !this.room.showsPlay.value;
  }

  private isSeated(): boolean {
    const { table, me } = this.room;
    return !!table.value && !!seatOf(me.value, table.value);
  }

  private async sayHello(): Promise<void> {
    this.isWelcomed = false;
    if (!this.token) {
      if (this.earlierToken === undefined) this.earlierToken = await earlierToken();
      if (this.earlierToken === undefined) return this.line.retry();
      this.isStranger = this.earlierToken === null;
      this.token = keepToken(this.earlierToken);
    }
    const introduction = this.holdsNameBack() ? {} : this.introduction;
    const hello: Hello = { v: PROTOCOL_VERSION, token: this.token, name: "", ...introduction };
    this.line.send(JSON.stringify({ type: "hello", ...hello, lean: true, pings_seldom: true }));
  }

  /** A name in `hello` would rename whoever has the token, so the room is first asked if anyone has. */
  private holdsNameBack(): boolean {
    return !!this.introduction.name && (!this.isStranger || !!visitTo(this.code));
  }

  private receive(notice: Notice): void {
    batch(() => {
      this.room.apply(notice);
      this.followAdmission(notice);
    });
    for (const listener of [...this.listeners]) listener(notice);
    // Last, so that the sender's own toast replaces a general one.
    if (notice.type === "refused") this.sent.get(notice.id ?? 0)?.onRefused?.(notice.reason);
  }

  private followAdmission(notice: Notice): void {
    switch (notice.type) {
      case "welcome":
        this.isWelcomed = true;
        this.isStranger = false;
        noteWhoIsPlaying();
        this.introduction = {};
        if (this.privateLink.value?.owner === notice.you) this.privateLink.value = null;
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
        if (!this.isWelcomed) this.waitOutside();
        break;
      case "bye":
        this.rememberVisit(true);
        forgetWhoIsPlaying();
        this.stepOutside({ at: "choosing" });
        break;
      case "refused":
        if (this.deniesEntry(notice)) this.notAdmitted(notice.reason, notice.earlier ?? []);
        break;
    }
  }

  private takePrivateLink(): void {
    const pass = this.privateLink.value?.pass;
    this.privateLink.value = null;
    this.enter({ pass });
  }

  private waitOutside(): void {
    // A person with no name is not among the phone's people, and could not come back to this.
    if (!lastName()) noteName(this.introduction.name ?? "");
    noteWhoIsPlaying();
    this.introduction = {};
    this.line.established();
    this.admission.value = { at: "claiming" };
    if (this.privateLink.value) this.takePrivateLink();
  }

  /** A refusal with an `id` answers some other command, since `hello` is sent with none. */
  private deniesEntry({ reason, id }: Extract<Notice, { type: "refused" }>): boolean {
    const answersHello = !id && !this.isWelcomed;
    return FINAL_REFUSALS.includes(reason) || (answersHello && !TRY_LATER.includes(reason));
  }

  private notAdmitted(reason: Refusal, earlier: EarlierPerson[]): void {
    const { name, pass } = this.introduction;
    if (reason === "name_empty" && (name === undefined || this.holdsNameBack())) this.notKnown();
    // A private link that does not work leaves a person who they were.
    else if (pass && this.admission.value.at === "inside") this.enter({});
    else this.turnedAway(reason, earlier);
  }

  private turnedAway(reason: Refusal, earlier: EarlierPerson[] = []): void {
    const visit = visitTo(this.code);
    if (reason === "no_such_room" || reason === "put_out") forgetVisit(this.code);
    if (reason === "removed" && visit) noteVisit({ ...visit, removed: true });
    this.stepOutside({ at: "refused", reason, earlier });
  }

  /** The room has no person for this browser, and no request from it. */
  private notKnown(): void {
    const wasClaiming = this.admission.value.at === "claiming";
    this.isStranger = true;
    forgetVisit(this.code);
    if (this.introduction.name) this.line.start();
    else if (this.privateLink.value) this.takePrivateLink();
    else if (wasClaiming) this.turnedAway("claim_lapsed");
    else this.stepOutside();
  }

  private rememberVisit(left = false): void {
    const { me, people, details } = this.room;
    const self = this.room.person(me.value);
    if (!self) return;
    const company = people.value.filter(({ id, removed }) => id !== self.id && !removed);
    const others = company.slice(0, 3).map(({ name }) => name);
    const title = details.value.name ?? undefined;
    const planAt = details.value.plan?.at;
    noteVisit(
      { code: this.code, name: self.name, title, others, planAt, at: Date.now(), left },
      self.face,
    );
  }
}
