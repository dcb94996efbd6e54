// This page's stay in voice, from the tap to leaving. Every change ends in `reconcile`, which
// makes the route, the microphone and the speakers agree with the room's snapshot.

import { computed, signal } from "@preact/signals";
import { onChange } from "../platform/changes.ts";
import { writeSaved } from "../platform/saved.ts";
import { holdReloadWhile } from "../platform/updates.ts";
import type { RoomClient } from "../state/client.ts";
import { toast } from "../ui/Toast.tsx";
import { OPEN_MICROPHONES } from "../wire/limits.ts";
import type { PersonId, Refusal, VoiceView } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { Choices } from "./choices.ts";
import { DirectRoute } from "./direct/direct.ts";
import { ForwardedRoute } from "./forwarded/forwarded.ts";
import { Microphone } from "./microphone.ts";
import { Relays } from "./relays.ts";
import type { Route } from "./route.ts";
import { Speakers } from "./speakers.ts";
import { type Paths, type Status, statusOf, unreachableIn } from "./status.ts";

const RECONCILE_EVERY_MS = 1000;

export const currentSession = signal<Session | null>(null);

/** Each is made for its room's first session, and kept for later ones. */
const relaysByClient = new WeakMap<RoomClient, Relays>();

export class Session {
  readonly microphone = new Microphone();
  readonly speakers = new Speakers(() => this.reconcile());
  readonly choices: Choices;
  /** Not `room.voice`, which is empty for a moment at each reconnect. */
  readonly members = signal<VoiceView[]>([]);
  // `reconcile` reads these two from the browser's connections and audio elements.
  readonly paths = signal<Paths>(new Map());
  readonly needsTap = signal(false);

  /** This page's own entry among the members, once the room has given it one. */
  readonly seat = computed(() =>
    this.members.value.find(
      ({ id, session }) => id === this.client.room.me.value && session === this.id,
    ),
  );
  readonly micOn = computed(() => {
    const { muted, sameRoom } = this.choices;
    return !muted.value && !sameRoom.value && this.microphone.state.value === "live";
  });
  /** Chup-chaap dekho is keeping an open microphone from being heard. */
  readonly keptQuiet = computed(() => Boolean(this.seat.value?.mic && !this.seat.value.heard));
  readonly status = computed((): Status => {
    const seat = this.seat.value;
    // A dead network shows on the room's line several seconds before it shows on a call.
    if (!seat || this.client.line.status.value !== "up") return "connecting";
    if (this.relays.isMissing.value) return "failed";
    return this.members.value.length > 1 ? statusOf(this.paths.value, seat.id) : "waiting";
  });
  readonly unreachable = computed(() => {
    const isOwnTrouble = this.relays.isMissing.value || this.client.line.status.value !== "up";
    return isOwnTrouble ? [] : unreachableIn(this.paths.value, this.client.room.me.value);
  });

  private route: Route | undefined;
  /** What the room was last told about the microphone. */
  private toldMic = false;
  private hasHadSeat = false;
  private readonly id = Math.floor(Math.random() * 2 ** 31);
  private readonly cleanups: (() => void)[] = [];

  static start(client: RoomClient): Session | null {
    if (!window.RTCPeerConnection) {
      toast(t("voice.unsupported"));
      return null;
    }
    const relays = relaysByClient.get(client) ?? new Relays(client);
    relaysByClient.set(client, relays);
    const session = new Session(client, relays);
    const seat = { session: session.id, mic: false, resume: false };
    if (!client.send({ type: "voice_join", ...seat }, session.refused)) return null;
    currentSession.value = session;
    writeSaved("in-voice", client.code, "sessionStorage");
    session.listen();
    session.openMicrophoneIfWanted();
    return session;
  }

  private constructor(
    readonly client: RoomClient,
    readonly relays: Relays,
  ) {
    this.choices = new Choices(client.code);
  }

  mute(): void {
    this.choices.muted.value = true;
  }

  /** Also asks again for a microphone that was refused or lost. */
  unmute(): void {
    this.choices.muted.value = false;
    if (this.microphone.state.value !== "live") this.openMicrophone();
  }

  setSameRoom(on: boolean): void {
    this.choices.sameRoom.value = on;
    if (!on && this.microphone.state.value === "closed") this.openMicrophoneIfWanted();
  }

  isAudible(person: PersonId): boolean {
    const { sameRoom, silenced } = this.choices;
    const isHeard = this.members.value.some(({ id, heard }) => id === person && heard);
    return isHeard && !sameRoom.value && !silenced.value.includes(person);
  }

  retry(): void {
    this.relays.askAgain();
    this.route?.retry();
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
    writeSaved("in-voice", null, "sessionStorage");
    currentSession.value = null;
    this.microphone.release();
    this.hangUp();
    for (const cleanup of this.cleanups.splice(0)) cleanup();
    if (why) toast(why);
  }

  private hangUp(): void {
    this.route?.close();
    this.route = undefined;
  }

  private listen(): void {
    const { client } = this;
    const reconcile = (): void => this.reconcile();
    const timer = setInterval(reconcile, RECONCILE_EVERY_MS);
    const play = (): void => this.speakers.play();
    const dropOut = (): void => {
      this.leave();
      writeSaved("in-voice", client.code, "sessionStorage");
    };
    addEventListener("click", play);
    addEventListener("pagehide", dropOut);
    this.onEnd(
      holdReloadWhile(() => true),
      () => clearInterval(timer),
      () => removeEventListener("click", play),
      () => removeEventListener("pagehide", dropOut),
      onChange(client.admission, ({ at }) => at !== "inside" && this.end()),
      onChange(this.micOn, reconcile),
      ...this.choices.follow(reconcile),
      client.on("welcome", () => this.resume()),
      client.on("voice", () => this.membersChanged()),
      client.on("voice_change", () => this.membersChanged()),
      client.on("voice_ended", ({ why }) => this.end(t(`voice.ended.${why}`))),
      client.on("mic_gave_way", () => this.muteAndSay(t("voice.micGaveWay"))),
      client.on("ice", reconcile),
    );
  }

  /** Only a tap on Unmute may reopen a microphone that was closed, or take another's place. */
  private openMicrophoneIfWanted(): void {
    const { me, voice, isVoiceForwarded } = this.client.room;
    const othersOpen = voice.value.filter(({ id, mic }) => mic && id !== me.value).length;
    const areAllTaken = isVoiceForwarded.value && othersOpen >= OPEN_MICROPHONES;
    if (this.choices.sameRoom.value) toast(t("voice.sameRoomHint"));
    else if (this.choices.muted.value) toast(t("voice.stillMuted"));
    else if (areAllTaken) this.muteAndSay(t("voice.manyAreTalking"));
    else this.openMicrophone();
  }

  private async openMicrophone(): Promise<void> {
    await this.microphone.open();
    const trouble = this.microphone.trouble.value;
    if (currentSession.value === this && trouble) toast(t(`voice.noMic.${trouble}`));
  }

  private muteAndSay(why: string): void {
    this.toldMic = false;
    this.mute();
    toast(why);
  }

  private resume(): void {
    const seat = this.seat.value;
    // Never having had a seat, or being somebody else after a claim, is joining afresh.
    if (!seat) this.hangUp();
    // A host's mute stands across a reconnect, so an unmute made off the line is told afterwards.
    this.toldMic = this.micOn.value && !seat?.muted_by_host;
    const { id: session, toldMic: mic, hasHadSeat: resume } = this;
    this.client.sendQuietly({ type: "voice_join", session, mic, resume }, this.refused);
    this.route?.retry();
    this.reconcile();
  }

  /** The room refused this session's `voice_join` or `voice_mic`. */
  private readonly refused = (reason: Refusal): void => {
    if (currentSession.value !== this) return;
    const seat = this.seat.value;
    const isForNow = reason === "rate_limited";
    if (reason === "voice_full" || (isForNow && (!seat || seat.away))) this.end();
    // An unmute that the room turned down must not look as if it worked.
    else if (isForNow && this.micOn.value && !seat?.mic) this.mute();
  };

  private membersChanged(): void {
    const before = { seat: this.seat.value, keptQuiet: this.keptQuiet.value };
    const { voice, isVoiceForwarded } = this.client.room;
    const wasForwarded = this.route instanceof ForwardedRoute;
    if (isVoiceForwarded.value !== wasForwarded) this.hangUp();
    this.members.value = voice.value;
    const seat = this.seat.value;
    if (seat) this.hasHadSeat = true;
    else this.hangUp();

    if (seat?.muted_by_host && !before.seat?.muted_by_host)
      this.muteAndSay(t("voice.hostMutedYou"));
    if (this.keptQuiet.value && !before.keptQuiet) toast(t("voice.hushed"));
    if (before.keptQuiet && seat?.heard) toast(t("voice.heardAgain"));
    this.reconcile();
  }

  private reconcile(): void {
    if (currentSession.value !== this) return;
    this.microphone.updateState();
    const [seat, micOn] = [this.seat.value, this.micOn.value];
    if (!seat) return;
    if (
      micOn !== this.toldMic &&
      this.client.sendQuietly({ type: "voice_mic", on: micOn }, this.refused)
    ) {
      this.toldMic = micOn;
    }
    this.relays.keepFresh();
    this.route ??= this.newRoute();
    this.paths.value = this.route.maintain({
      seat,
      others: this.members.value.filter((member) => member !== seat),
      track: this.microphone.track,
      isSending: micOn && seat.heard,
    });
    this.speakers.setAudible((person) => this.isAudible(person));
    this.needsTap.value = this.speakers.needsTap;
  }

  private newRoute(): Route {
    const { client, relays, speakers } = this;
    const setup = { client, relays, speakers, changed: () => this.reconcile() };
    return client.room.isVoiceForwarded.value ? new ForwardedRoute(setup) : new DirectRoute(setup);
  }
}
