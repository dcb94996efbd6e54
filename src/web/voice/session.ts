// This page's stay in voice, from the tap to leaving. Every change ends in `reconcile`, which
// makes the calls, the microphone and the speakers agree with the room's snapshot.

import { computed, signal } from "@preact/signals";
import { onChange } from "../platform/changes.ts";
import type { RoomClient } from "../state/client.ts";
import { toast } from "../ui/Toast.tsx";
import type { PersonId, Refusal, VoiceView } from "../wire/types.ts";
import { words } from "../words/voice.ts";
import { Call, type CallStatus } from "./call.ts";
import { Microphone } from "./microphone.ts";
import { Relays } from "./relays.ts";
import { pack, unpack } from "./signalling.ts";
import { Speaker } from "./speaker.ts";

/** "waiting" is having nobody to talk with: alone, or with every microphone off. */
export type Status = "waiting" | "connecting" | "connected" | "failed";

const RECONCILE_EVERY_MS = 1000;

export const currentSession = signal<Session | null>(null);
/** People whom this person has chosen not to hear, until the page is closed. */
export const silenced = signal<PersonId[]>([]);

/** Made for the first session and kept for later ones. */
const sharedRelays = signal<Relays | null>(null);

export class Session {
  readonly microphone = new Microphone();
  readonly calls = new Map<PersonId, Call>();
  /** Not `room.voice`, which is empty for a moment at each reconnect. */
  readonly members = signal<VoiceView[]>([]);
  /** This phone is beside another that is in voice, so its microphone and speaker are off. */
  readonly sameRoom = signal(false);
  // `reconcile` reads these two from the browser's connections and audio elements.
  readonly callStatuses = signal<ReadonlyMap<PersonId, CallStatus>>(new Map());
  readonly needsTap = signal(false);
  private readonly wantsMic = signal(true);

  /** This page's own entry among the members, once the room has given it one. */
  readonly seat = computed(() =>
    this.members.value.find(
      ({ id, session }) => id === this.client.room.me.value && session === this.id,
    ),
  );
  readonly micOn = computed(
    () => this.wantsMic.value && !this.sameRoom.value && this.microphone.state.value === "live",
  );
  /** Chup-chaap dekho is keeping an open microphone from being heard. */
  readonly keptQuiet = computed(() => Boolean(this.seat.value?.mic && !this.seat.value.heard));
  /** The worst of the calls. */
  readonly status = computed((): Status => {
    if (!this.seat.value) return "connecting";
    const statuses = [...this.callStatuses.value.values()];
    const worstFirst = ["failed", "connecting", "connected"] as const;
    return worstFirst.find((status) => statuses.includes(status)) ?? "waiting";
  });

  /** What the room was last told about the microphone. */
  private toldMic = false;
  private hasHadSeat = false;
  private readonly id = Math.floor(Math.random() * 2 ** 31);
  private readonly cleanups: (() => void)[] = [];

  static start(client: RoomClient): Session | null {
    if (!window.RTCPeerConnection) {
      toast(words.unsupported);
      return null;
    }
    sharedRelays.value ??= new Relays(client);
    const session = new Session(client, sharedRelays.value);
    if (!client.send({ type: "voice_join", session: session.id, mic: false, resume: false })) {
      return null;
    }
    currentSession.value = session;
    session.listen();
    session.openMicrophone();
    return session;
  }

  private constructor(
    readonly client: RoomClient,
    private readonly relays: Relays,
  ) {}

  mute(): void {
    this.wantsMic.value = false;
  }

  /** Also asks again for a microphone that was refused or lost. */
  unmute(): void {
    this.wantsMic.value = true;
    if (this.microphone.state.value !== "live") this.openMicrophone();
  }

  setSameRoom(on: boolean): void {
    this.sameRoom.value = on;
  }

  retry(): void {
    for (const call of this.calls.values()) call.retry();
    this.reconcile();
  }

  leave(): void {
    if (currentSession.value !== this) return;
    this.client.sendQuietly({ type: "voice_leave" });
    this.end();
  }

  onEnd(...cleanups: (() => void)[]): void {
    this.cleanups.push(...cleanups);
  }

  private end(why?: string): void {
    currentSession.value = null;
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
    const reconcile = (): void => this.reconcile();
    const timer = setInterval(reconcile, RECONCILE_EVERY_MS);
    const play = (): void => {
      for (const { speaker } of this.calls.values()) speaker.play();
    };
    const leave = (): void => this.leave();
    addEventListener("click", play);
    addEventListener("pagehide", leave);
    this.onEnd(
      () => clearInterval(timer),
      () => removeEventListener("click", play),
      () => removeEventListener("pagehide", leave),
      onChange(client.admission, ({ at }) => at !== "inside" && this.end()),
      ...[silenced, this.sameRoom, this.micOn].map((input) => onChange<unknown>(input, reconcile)),
      client.on("welcome", () => this.resume()),
      client.on("voice", ({ members }) => this.membersChanged(members)),
      client.on("signal", ({ from, data }) => this.signalled(from, data)),
      client.on("voice_ended", ({ why }) => this.end(words.ended[why])),
      client.onRefusalOf(["voice_join", "voice_mic"], (reason) => this.refused(reason)),
      client.on("ice", () => {
        for (const call of this.calls.values()) call.renew();
      }),
    );
  }

  private async openMicrophone(): Promise<void> {
    await this.microphone.open();
    if (currentSession.value === this && this.microphone.state.value === "none") {
      toast(words.listenOnly);
    }
  }

  private resume(): void {
    const seat = this.seat.value;
    // Never having had a seat, or being somebody else after a claim, is joining afresh.
    if (!seat) this.hangUp();
    // A host's mute stands across a reconnect, so an unmute made off the line is told afterwards.
    this.toldMic = this.micOn.value && !seat?.muted_by_host;
    const { id: session, toldMic: mic, hasHadSeat: resume } = this;
    this.client.sendQuietly({ type: "voice_join", session, mic, resume });
    this.retry();
  }

  private refused(reason: Refusal): void {
    const seat = this.seat.value;
    if (reason === "voice_full" || (reason === "rate_limited" && !seat)) this.end();
    // An unmute that the room turned down must not look as if it worked.
    else if (reason === "rate_limited" && this.micOn.value && !seat?.mic) this.mute();
  }

  private membersChanged(members: VoiceView[]): void {
    const before = {
      members: this.members.value,
      seat: this.seat.value,
      keptQuiet: this.keptQuiet.value,
    };
    this.members.value = members;
    const seat = this.seat.value;
    if (seat) this.hasHadSeat = true;

    for (const { id, session, away } of before.members) {
      const now = members.find((member) => member.id === id && member.session === session);
      if (now && seat) {
        if (away && !now.away) this.calls.get(id)?.retry();
      } else {
        this.calls.get(id)?.close();
        this.calls.delete(id);
      }
    }

    if (seat?.muted_by_host && !before.seat?.muted_by_host) {
      this.toldMic = false;
      this.mute();
      toast(words.hostMutedYou);
    }
    if (this.keptQuiet.value && !before.keptQuiet) toast(words.hushed);
    if (before.keptQuiet && seat?.heard) toast(words.heardAgain);
    this.reconcile();
  }

  private signalled(from: PersonId, data: string): void {
    const member = this.members.value.find(({ id }) => id === from);
    const message = member && unpack(data, [member.session, this.id]);
    if (message) this.calls.get(from)?.receive(message);
  }

  private reconcile(): void {
    if (currentSession.value !== this) return;
    this.microphone.updateState();
    const [seat, micOn] = [this.seat.value, this.micOn.value];
    if (micOn !== this.toldMic && this.client.sendQuietly({ type: "voice_mic", on: micOn })) {
      this.toldMic = micOn;
    }
    if (seat) {
      this.relays.keepFresh();
      const track = micOn && seat.heard ? this.microphone.track : null;
      for (const member of this.members.value.filter((member) => member !== seat)) {
        const call = this.calls.get(member.id) ?? this.callWith(member);
        call.speaker.audible =
          member.heard && !this.sameRoom.value && !silenced.value.includes(member.id);
        call.maintain(seat.mic || member.mic, track);
      }
    }
    const calls = [...this.calls];
    this.callStatuses.value = new Map(calls.map(([id, call]) => [id, call.status]));
    this.needsTap.value = calls.some(([, { speaker }]) => speaker.audible && speaker.blocked);
  }

  private callWith({ id, session }: VoiceView): Call {
    const { client, relays } = this;
    const changed = (): void => this.reconcile();
    const call = new Call({
      calling: client.room.me.value < id,
      relays,
      speaker: new Speaker(id, changed),
      send: (message) =>
        client.sendQuietly({ type: "signal", to: id, data: pack([this.id, session], message) }),
      changed,
    });
    this.calls.set(id, call);
    return call;
  }
}
