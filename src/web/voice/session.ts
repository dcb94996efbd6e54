// This page's stay in voice, from the tap to leaving. Every change ends in `reconcile`, which
// makes the route, the microphone and the speakers agree with the room's snapshot.

import { computed, signal } from "@preact/signals";
import { onChange } from "../platform/changes.ts";
import { writeSaved } from "../platform/saved.ts";
import { runningAudio } from "../platform/sound.ts";
import { holdReloadWhile } from "../platform/updates.ts";
import type { RoomClient } from "../state/client.ts";
import { toast } from "../ui/Toast.tsx";
import { OPEN_MICROPHONES } from "../wire/limits.ts";
import type { PersonId, Refusal, VoiceView } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { saveChoices, savedChoices } from "./choices.ts";
import { diagnose } from "./diagnosis.ts";
import { DirectRoute } from "./direct/direct.ts";
import { ForwardedRoute } from "./forwarded/forwarded.ts";
import { giveUpSeat } from "./leaving.ts";
import { Microphone } from "./microphone.ts";
import { type RelayState, Relays } from "./relays.ts";
import { isDown, type PathStatus, type Route } from "./route.ts";
import { Speakers } from "./speakers.ts";
import { Wish } from "./wish.ts";

const RECONCILE_EVERY_MS = 1000;

/** What one of voice's buttons says, and so all that a tap on it may do. */
export type Action = "soundOn" | "tapToHear" | "mute" | "asking" | "unmute" | "useMic" | "fixMic";

const OPEN_THE_MICROPHONE: Action[] = ["unmute", "useMic", "fixMic"];

export const currentSession = signal<Session | null>(null);

/** Each is made for its room's first session, and kept for later ones. */
const relaysByClient = new WeakMap<RoomClient, Relays>();

export class Session {
  readonly microphone = new Microphone();
  readonly speakers = new Speakers(() => this.reconcile());
  /** This phone is beside another that is in voice, so its microphone and speaker are off. */
  readonly sameRoom = signal(false);
  /** People whom this person does not want to hear. */
  readonly silenced = signal<PersonId[]>([]);
  /** Not `room.voice`, which is empty for a moment at each reconnect. */
  readonly members = signal<VoiceView[]>([]);
  // `reconcile` reads these three from the browser's connections and audio elements.
  readonly paths = signal<ReadonlyMap<PersonId, PathStatus>>(new Map());
  private readonly relay = signal<RelayState>("fine");
  private readonly needsTap = signal(false);
  private readonly wish: Wish;

  /** This page's own entry among the members, once the room has given it one. */
  readonly seat = computed(() =>
    this.members.value.find(
      ({ id, session }) => id === this.client.room.me.value && session === this.id,
    ),
  );
  readonly micOn = computed(() => this.wish.toTalk.value && this.microphone.state.value === "live");
  readonly micAction = computed((): Action => {
    const device = this.microphone.state.value;
    if (device === "asking") return "asking";
    if (this.wish.toTalk.value) return device === "live" ? "mute" : "fixMic";
    return device === "none" ? "useMic" : "unmute";
  });
  /** Whichever matters most now: turning the sound on, or the microphone on or off. */
  readonly mainAction = computed((): Action => {
    if (this.sameRoom.value) return "soundOn";
    return this.needsTap.value ? "tapToHear" : this.micAction.value;
  });
  /** Chup-chaap dekho is keeping an open microphone from being heard. */
  readonly keptQuiet = computed(() => Boolean(this.seat.value?.mic && !this.seat.value.heard));
  readonly diagnosis = computed(() => {
    const { room, line } = this.client;
    const others = this.members.value.filter(({ id }) => id !== room.me.value);
    return diagnose({
      me: room.me.value,
      isInRoom: this.seat.value !== undefined && line.status.value === "up",
      hasLostMicrophone: this.micAction.value === "fixMic",
      relay: this.relay.value,
      isForwarded: room.isVoiceForwarded.value,
      othersHaveFeeds: others.some(({ feed }) => typeof feed === "number"),
      away: others.filter(({ away }) => away).map(({ id }) => id),
      paths: others.length > 0 ? this.paths.value : new Map(),
    });
  });
  readonly status = computed(() => this.diagnosis.value.status);
  readonly unreachable = computed(() => this.diagnosis.value.unreachable);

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
    // Asked for right behind the seat, which saves a round trip.
    relays.keepFresh(false);
    session.listen();
    session.openMicrophoneIfWanted();
    session.wish.noteButtonChanged();
    return session;
  }

  private constructor(
    readonly client: RoomClient,
    private readonly relays: Relays,
  ) {
    const saved = savedChoices(client.code);
    this.sameRoom.value = saved.sameRoom;
    this.silenced.value = saved.silenced;
    this.wish = new Wish(client.code);
  }

  canTap(action: Action): boolean {
    return OPEN_THE_MICROPHONE.includes(action) ? !this.wish.isTooSoon.value : action !== "asking";
  }

  /** Any tap on the page starts the sound, so "tapToHear" has nothing more to do. */
  tap(action: Action): void {
    if (action === "mute") this.wish.end();
    else if (action === "soundOn") this.setSameRoom(false);
    else if (OPEN_THE_MICROPHONE.includes(action)) this.talk();
  }

  setSameRoom(on: boolean): void {
    this.wish.end();
    this.sameRoom.value = on;
  }

  retry(): void {
    this.route?.retry();
    this.reconcile();
  }

  leave(): void {
    if (currentSession.value !== this) return;
    this.end();
    giveUpSeat(this.client, this.id, () => currentSession.value !== null);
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
    const { client, relays } = this;
    const reconcile = (): void => this.reconcile();
    const timer = setInterval(reconcile, RECONCILE_EVERY_MS);
    const play = (): void => {
      runningAudio();
      this.speakers.play();
    };
    const choose = (): void => {
      saveChoices(client.code, { sameRoom: this.sameRoom.value, silenced: this.silenced.value });
      this.reconcile();
    };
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
      onChange(this.sameRoom, choose),
      onChange(this.silenced, choose),
      onChange(this.micAction, () => this.wish.noteButtonChanged()),
      onChange(this.mainAction, () => this.wish.noteButtonChanged()),
      onChange(relays.credentials, (fresh) => fresh && this.route?.renew()),
      onChange(relays.areWithheld, (areWithheld) => areWithheld || this.retry()),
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
    if (this.sameRoom.value) toast(t("voice.sameRoomHint"));
    else if (!this.wish.isRemembered) toast(t("voice.stillMuted"));
    else if (areAllTaken) this.muteAndSay(t("voice.manyAreTalking"));
    else this.talk();
  }

  /** Whoever gets no microphone is a listener from then on, also after a reload. */
  private async talk(): Promise<void> {
    if (!this.wish.begin() || this.microphone.state.value === "live") return;
    await this.microphone.open();
    const trouble = this.microphone.trouble.value;
    if (currentSession.value === this && trouble) this.muteAndSay(t(`voice.noMic.${trouble}`));
  }

  private muteAndSay(why: string): void {
    this.wish.end();
    toast(why);
  }

  private resume(): void {
    this.wish.followOtherTabs();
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
    else if (isForNow && this.micOn.value && !seat?.mic) this.wish.end();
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
    this.wish.followOtherTabs();
    this.microphone.updateState();
    const [seat, micOn] = [this.seat.value, this.micOn.value];
    if (!seat) return;
    if (
      micOn !== this.toldMic &&
      this.client.sendQuietly({ type: "voice_mic", on: micOn }, this.refused)
    ) {
      this.toldMic = micOn;
    }
    this.route ??= this.newRoute();
    this.paths.value = this.route.maintain({
      seat,
      others: this.members.value.filter((member) => member !== seat),
      track: this.microphone.track,
      isSending: micOn && seat.heard,
    });
    this.relays.keepFresh([...this.paths.value.values()].some(isDown));
    this.relay.value = this.relays.state;
    this.speakers.setAudible((person) => this.isAudible(person));
    this.needsTap.value = this.speakers.needsTap;
  }

  private isAudible(person: PersonId): boolean {
    const isHeard = this.members.value.some(({ id, heard }) => id === person && heard);
    return isHeard && !this.sameRoom.value && !this.silenced.value.includes(person);
  }

  private newRoute(): Route {
    const { client, relays, speakers } = this;
    const setup = { client, relays, speakers, changed: () => this.reconcile() };
    return client.room.isVoiceForwarded.value ? new ForwardedRoute(setup) : new DirectRoute(setup);
  }
}
