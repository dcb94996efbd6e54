// This page's stay in voice, from the tap to leaving. Every change ends in `settle`, which makes
// the calls, the microphone and the speakers agree with the room's snapshot.

import { Store } from "../lib/store.ts";
import type { RoomClient } from "../room/client.ts";
import { act } from "../room/context.ts";
import { toast } from "../ui/Toast.tsx";
import type { PersonId, Refusal, VoiceView } from "../wire/types.ts";
import { Call } from "./call.ts";
import { Microphone } from "./microphone.ts";
import { Relays } from "./relays.ts";
import { pack, unpack } from "./signal.ts";
import { Speaker } from "./speaker.ts";
import { words } from "./strings.ts";

/** "waiting" is having nobody to talk with: alone, or with every microphone off. */
export type Status = "waiting" | "connecting" | "connected" | "failed";

const TEND_EVERY_MS = 1000;

export const current = new Store<Session | null>(null);
/** People whom this person has chosen not to hear, until the page is closed. */
export const silenced = new Store<PersonId[]>([]);

let relays: Relays | undefined;

export class Session {
  /** Counts changes, for components to draw by. */
  readonly changes = new Store(0);
  readonly microphone = new Microphone(() => this.settle());
  readonly calls = new Map<PersonId, Call>();
  /** Not `client.voice`, which is empty for a moment at each reconnect. */
  members: VoiceView[] = [];
  sameRoom = false;
  private wantsMic = true;
  private toldMic = false;
  private hasSat = false;
  private readonly id = Math.floor(Math.random() * 2 ** 31);
  private readonly cleanups: (() => void)[] = [];

  static start(client: RoomClient): Session | null {
    if (!window.RTCPeerConnection) {
      toast(words().unsupported);
      return null;
    }
    relays ??= new Relays(client);
    const session = new Session(client, relays);
    if (!act(client, { type: "voice_join", session: session.id, mic: false, resume: false })) {
      return null;
    }
    current.set(session);
    session.listen();
    session.openMicrophone();
    return session;
  }

  private constructor(
    readonly client: RoomClient,
    private readonly relays: Relays,
  ) {}

  get seat(): VoiceView | undefined {
    return this.members.find(({ id, session }) => id === this.client.me && session === this.id);
  }

  get micOn(): boolean {
    return this.wantsMic && !this.sameRoom && this.microphone.state === "live";
  }

  /** Chup-chaap dekho is keeping an open microphone from being heard. */
  get hushed(): boolean {
    return Boolean(this.seat?.mic && !this.seat.heard);
  }

  get needsTap(): boolean {
    return [...this.calls.values()].some(({ speaker }) => speaker.audible && speaker.blocked);
  }

  /** The worst of the calls. */
  get status(): Status {
    if (!this.seat) return "connecting";
    const statuses = [...this.calls.values()].map((call) => call.status);
    const worstFirst = ["failed", "connecting", "connected"] as const;
    return worstFirst.find((status) => statuses.includes(status)) ?? "waiting";
  }

  mute(): void {
    this.wantsMic = false;
    this.settle();
  }

  /** Also asks again for a microphone that was refused or lost. */
  unmute(): void {
    this.wantsMic = true;
    if (this.microphone.state === "live") this.settle();
    else this.openMicrophone();
  }

  setSameRoom(on: boolean): void {
    this.sameRoom = on;
    this.settle();
  }

  retry(): void {
    for (const call of this.calls.values()) call.retry();
    this.settle();
  }

  leave(): void {
    if (current.value !== this) return;
    this.client.send({ type: "voice_leave" });
    this.end();
  }

  untilLeaving(...cleanups: (() => void)[]): void {
    this.cleanups.push(...cleanups);
  }

  private end(why?: string): void {
    current.set(null);
    this.microphone.release();
    this.hangUp();
    for (const cleanup of this.cleanups.splice(0)) cleanup();
    if (why) toast(why);
  }

  private hangUp(): void {
    for (const call of this.calls.values()) call.close();
    this.calls.clear();
  }

  private listen(): void {
    const { client } = this;
    const timer = setInterval(() => this.settle(), TEND_EVERY_MS);
    const play = (): void => {
      for (const { speaker } of this.calls.values()) speaker.play();
    };
    const leave = (): void => this.leave();
    addEventListener("click", play);
    addEventListener("pagehide", leave);
    this.untilLeaving(
      () => clearInterval(timer),
      () => removeEventListener("click", play),
      () => removeEventListener("pagehide", leave),
      client.standing.watch(({ at }) => at !== "inside" && this.end()),
      silenced.watch(() => this.settle()),
      client.on("welcome", () => this.resume()),
      client.on("voice", ({ members }) => this.membersChanged(members)),
      client.on("signal", ({ from, data }) => this.signalled(from, data)),
      client.on("voice_ended", ({ why }) => this.end(words().ended[why])),
      client.on("refused", ({ reason }) => this.refused(reason)),
      client.on("ice", () => {
        for (const call of this.calls.values()) call.renew();
      }),
    );
  }

  private async openMicrophone(): Promise<void> {
    await this.microphone.open();
    if (current.value === this && this.microphone.state === "none") toast(words().listenOnly);
  }

  private resume(): void {
    // Never having had a seat, or being somebody else after a claim, is joining afresh.
    if (!this.seat) this.hangUp();
    // A host's mute stands across a reconnect, so an unmute made off the line is told afterwards.
    this.toldMic = this.micOn && !this.seat?.muted_by_host;
    const { id: session, toldMic: mic, hasSat: resume } = this;
    this.client.send({ type: "voice_join", session, mic, resume });
    this.retry();
  }

  private refused(reason: Refusal): void {
    if (reason === "voice_full" || (reason === "rate_limited" && !this.seat)) this.end();
    // An unmute that the room turned down must not look as if it worked.
    else if (reason === "rate_limited" && this.micOn && !this.seat?.mic) this.mute();
  }

  private membersChanged(members: VoiceView[]): void {
    const before = { members: this.members, seat: this.seat, hushed: this.hushed };
    this.members = members;
    if (this.seat) this.hasSat = true;
    if (this.seat?.muted_by_host && !before.seat?.muted_by_host) {
      this.wantsMic = this.toldMic = false;
      toast(words().hostMutedYou);
    }
    if (this.hushed && !before.hushed) toast(words().hushed);
    if (before.hushed && this.seat?.heard) toast(words().heardAgain);

    for (const { id, session, away } of before.members) {
      const now = members.find((member) => member.id === id && member.session === session);
      if (now && this.seat) {
        if (away && !now.away) this.calls.get(id)?.retry();
      } else {
        this.calls.get(id)?.close();
        this.calls.delete(id);
      }
    }
    this.settle();
  }

  private signalled(from: PersonId, data: string): void {
    const member = this.members.find(({ id }) => id === from);
    const message = member && unpack(data, [member.session, this.id]);
    if (message) this.calls.get(from)?.receive(message);
  }

  private settle(): void {
    if (current.value !== this) return;
    const { seat, micOn, client } = this;
    if (micOn !== this.toldMic && client.send({ type: "voice_mic", on: micOn })) {
      this.toldMic = micOn;
    }
    if (seat) {
      this.relays.keepFresh();
      const track = micOn && seat.heard ? this.microphone.track : null;
      for (const member of this.members.filter((member) => member !== seat)) {
        const call = this.calls.get(member.id) ?? this.callWith(member);
        call.speaker.audible =
          member.heard && !this.sameRoom && !silenced.value.includes(member.id);
        call.tend(seat.mic || member.mic, track);
      }
    }
    this.changes.set(this.changes.value + 1);
  }

  private callWith({ id, session }: VoiceView): Call {
    const { client, relays } = this;
    const changed = (): void => this.settle();
    const call = new Call({
      calling: client.me < id,
      relays,
      speaker: new Speaker(id, changed),
      send: (message) =>
        client.send({ type: "signal", to: id, data: pack([this.id, session], message) }),
      changed,
    });
    this.calls.set(id, call);
    return call;
  }
}
