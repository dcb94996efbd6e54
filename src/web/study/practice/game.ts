// A game on this phone. It is saved at every move, so it can be put down at any moment.

import { type Signal, signal } from "@preact/signals";
import { playMoveSound } from "../../board/moves.ts";
import { whoHasMore } from "../../board/squares.ts";
import { playCue } from "../../platform/sound.ts";
import { toast } from "../../ui/Toast.tsx";
import type { Advice, Colour, Frame } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import type { Opening } from "../activity.ts";
import { ask } from "../engine/client.ts";
import { plyCount, upTo } from "../moves.ts";
import { keepGame } from "../my-games.ts";
import { isLevel, readGame, type SavedGame, type Slot, writeGame } from "./saved-game.ts";

/** Long enough to watch one's own gotis turn before the reply comes. */
const REPLY_MS = 800;
/** An unfinished game that is replaced goes to My games if it has this many moves. */
const WORTH_KEEPING_PLIES = 6;
const FIRST_GAME: SavedGame = { moves: "", colour: "kaala", level: 1 };

const wait = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

export interface Position extends SavedGame {
  frames: Frame[];
  now: Frame;
  hint: Advice | null;
}

async function positionOf({ colour, level, given, moves: saved }: SavedGame): Promise<Position> {
  const moves = (await ask("isGame", saved)) ? saved : "";
  const frames = await ask("frames", moves);
  return {
    colour,
    level,
    given,
    moves,
    frames,
    now: frames[frames.length - 1] as Frame,
    hint: null,
  };
}

export class LocalGame {
  readonly position: Signal<Position>;
  /** A game that waits for the person's leave to replace their unfinished one. */
  readonly offer = signal<SavedGame | null>(null);
  /** Counts changes, so that an answer about an earlier position is dropped. */
  private version = 0;

  private constructor(
    readonly slot: Slot,
    position: Position,
    /** What this tab last read from storage or wrote there. */
    private lastStored: SavedGame | null,
  ) {
    this.position = signal(position);
  }

  /** The saved game, or one from `opening` in its place if that loses nothing. */
  static async load(slot: Slot, opening?: Opening): Promise<LocalGame> {
    const saved = readGame(slot);
    const game = new LocalGame(slot, await positionOf(saved ?? FIRST_GAME), saved);
    if (!opening || !(await ask("isGame", opening.moves))) return game;
    const level = isLevel(opening.level) ? opening.level : game.position.value.level;
    const offered = { ...opening, level, given: plyCount(opening.moves) || undefined };
    if (game.position.value.now.turn && game.undoPly >= 0) {
      game.offer.value = offered;
      return game;
    }
    game.keepBeforeReplacing();
    game.save(offered);
    game.position.value = await positionOf(offered);
    return game;
  }

  acceptOffer(): void {
    const offered = this.offer.value;
    this.offer.value = null;
    if (offered) this.restart(offered);
  }

  declineOffer(): void {
    this.offer.value = null;
  }

  /** Nothing has been played against the computer in this browser. */
  get isFirst(): boolean {
    return this.slot === "practice" && !this.lastStored;
  }

  isHuman(colour: Colour | null): boolean {
    return colour !== null && (this.slot === "together" || colour === this.position.value.colour);
  }

  get isHumanWin(): boolean {
    const { now } = this.position.value;
    return !now.turn && this.isHuman(whoHasMore(now.counts));
  }

  /** Lets the computer play, and follows other tabs. Returns the function that stops both. */
  resume(): () => void {
    const follow = (): void => void this.followOtherTab();
    // A page that the Back button restores has missed every `storage` event.
    const events = ["storage", "pageshow"];
    for (const event of events) addEventListener(event, follow);
    this.replyIfDue();
    return () => {
      for (const event of events) removeEventListener(event, follow);
      this.version++;
    };
  }

  restart(terms: Partial<SavedGame>): void {
    this.keepBeforeReplacing();
    this.change({ moves: "", given: undefined, ...terms });
  }

  play(square: string): void {
    this.change({ moves: this.position.value.moves + square });
  }

  /** How many moves came before a person's last one; -1 if they have made none. */
  get undoPly(): number {
    const { frames, given = 0 } = this.position.value;
    const before = frames.slice(0, -1);
    return before.map(({ turn }, ply) => ply >= given && this.isHuman(turn)).lastIndexOf(true);
  }

  undo(): void {
    this.change({ moves: upTo(this.position.value.moves, this.undoPly) });
  }

  showHint(): void {
    const position = this.position.value;
    this.ifCurrent(ask("advise", position.moves), (hint) => {
      // A move may have been on its way when the hint was asked for.
      if (this.position.value === position) this.position.value = { ...position, hint };
    });
  }

  private change(change: Partial<SavedGame>): void {
    if (this.followOtherTab()) {
      toast(t("practice.movedOnElsewhere"));
      return;
    }
    const game = { ...this.position.value, ...change };
    this.save(game);
    this.show(game, ({ now, moves }, before) => {
      if (!now.turn) this.addToMyGames();
      if (this.isHumanWin) playCue("win");
      else if (moves.length > before.moves.length) playMoveSound(now);
    });
  }

  private save(game: SavedGame): void {
    writeGame(this.slot, game);
    this.lastStored = readGame(this.slot);
  }

  /** Shows the stored game if another tab has changed it, and returns whether one has. */
  private followOtherTab(): boolean {
    const stored = readGame(this.slot);
    if (!stored || JSON.stringify(stored) === JSON.stringify(this.lastStored)) return false;
    // Until the newer game is on the screen, a tap is still an answer to the older one.
    this.show(stored, () => {
      this.lastStored = stored;
    });
    return true;
  }

  private show(game: SavedGame, onShown: (now: Position, before: Position) => void): void {
    this.version++;
    this.ifCurrent(positionOf(game), (position) => {
      const before = this.position.value;
      this.position.value = position;
      onShown(position, before);
      this.replyIfDue();
    });
  }

  private keepBeforeReplacing(): void {
    const { moves, now, given = 0 } = this.position.value;
    if (!now.turn || plyCount(moves) - given >= WORTH_KEEPING_PLIES) this.addToMyGames();
  }

  private addToMyGames(): void {
    const { moves, now, colour, level, given } = this.position.value;
    const sides = this.slot === "practice" ? { me: colour, level, given } : { me: null };
    const winner = now.turn ? undefined : whoHasMore(now.counts);
    const id = `${sides.me} ${sides.level} ${moves}`;
    keepGame({ id, game: { moves }, gotis: now.counts, winner, ...sides });
  }

  private replyIfDue(): void {
    const { now, level, moves } = this.position.value;
    if (!now.turn || this.isHuman(now.turn)) return;
    const seed = Math.floor(Math.random() * 2 ** 32);
    const reply = Promise.all([ask("chooseMove", moves, level, seed), wait(REPLY_MS)]);
    this.ifCurrent(reply, ([square]) => square && !this.followOtherTab() && this.play(square));
  }

  private ifCurrent<T>(answer: Promise<T>, use: (answer: T) => void): void {
    const { version } = this;
    answer.then(
      (value) => version === this.version && use(value),
      () => toast(t("common.couldNotLoad")),
    );
  }
}
