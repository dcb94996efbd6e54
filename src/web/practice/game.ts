// A game against the computer. It is saved at every move, so it can be put down at any moment.

import { soundMove } from "../board/moves.ts";
import { COLOURS } from "../board/squares.ts";
import { ask } from "../engine/client.ts";
import { t } from "../i18n/index.ts";
import { recall, remember } from "../lib/saved.ts";
import { playCue } from "../lib/sound.ts";
import { Store } from "../lib/store.ts";
import { toast } from "../ui/Toast.tsx";
import type { Colour, Frame } from "../wire/types.ts";

export const LEVELS = [1, 2, 3, 4] as const;
export type Level = (typeof LEVELS)[number];

/** Long enough to watch one's own gotis turn before the reply comes. */
const REPLY_MS = 800;

const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

export interface Terms {
  /** The person's. */
  colour: Colour;
  level: Level;
}

/** The stored form. */
interface Saved extends Terms {
  moves: string;
}

export interface Position extends Saved {
  frames: Frame[];
  now: Frame;
  hint: string | null;
}

/** For a browser that refuses storage. */
let lastSaved: Saved | null = null;

async function positionOf({ colour, level, moves }: Saved): Promise<Position> {
  const frames = await ask("frames", moves);
  return { colour, level, moves, frames, now: frames[frames.length - 1] as Frame, hint: null };
}

export class PracticeGame {
  readonly position: Store<Position>;
  /** Counts changes, so that an answer about an earlier position is dropped. */
  private version = 0;

  private constructor(
    position: Position,
    readonly isFirst: boolean,
  ) {
    this.position = new Store(position);
  }

  /** The saved game, or as much of it as makes sense. */
  static async load(): Promise<PracticeGame> {
    const saved = recall<Partial<Saved>>("practice") ?? lastSaved;
    const reading = await ask("readTranscript", String(saved?.moves));
    const position = await positionOf({
      colour: COLOURS.find((colour) => colour === saved?.colour) ?? "kaala",
      level: LEVELS.find((level) => level === saved?.level) ?? 1,
      moves: "moves" in reading ? reading.moves : "",
    });
    return new PracticeGame(position, !saved);
  }

  /** Lets the computer play. Returns the function that stops it. */
  resume(): () => void {
    this.replyIfDue();
    return () => void this.version++;
  }

  restart(terms: Terms): void {
    this.goTo({ ...terms, moves: "" });
  }

  play(square: string): void {
    const position = this.position.value;
    this.goTo({ ...position, moves: position.moves + square });
  }

  /** How many moves came before the person's last one; -1 if they have not moved. */
  get undoPly(): number {
    const { frames, colour } = this.position.value;
    const turns = frames.slice(0, -1).map(({ turn }) => turn);
    return turns.lastIndexOf(colour);
  }

  undo(): void {
    const position = this.position.value;
    this.goTo({ ...position, moves: position.moves.slice(0, this.undoPly * 2) });
  }

  showHint(): void {
    const position = this.position.value;
    this.ifCurrent(ask("hint", position.moves), (hint) => {
      // A move may have been on its way when the hint was asked for.
      if (this.position.value === position) this.position.set({ ...position, hint });
    });
  }

  private goTo({ colour, level, moves }: Saved): void {
    this.version++;
    lastSaved = { colour, level, moves };
    remember("practice", lastSaved);
    this.ifCurrent(positionOf(lastSaved), (position) => {
      if (hasWon(position)) playCue("win");
      else if (moves.length > this.position.value.moves.length) soundMove(position.now);
      this.position.set(position);
      this.replyIfDue();
    });
  }

  private replyIfDue(): void {
    const { now, colour, level, moves } = this.position.value;
    if (!now.turn || now.turn === colour) return;
    const seed = Math.floor(Math.random() * 2 ** 32);
    const reply = Promise.all([ask("chooseMove", moves, level, seed), pause(REPLY_MS)]);
    this.ifCurrent(reply, ([square]) => square && this.play(square));
  }

  private ifCurrent<T>(answer: Promise<T>, use: (answer: T) => void): void {
    const { version } = this;
    answer.then(
      (value) => version === this.version && use(value),
      () => toast(t.couldNotLoad),
    );
  }
}

export function hasWon({ now: { turn, counts }, colour }: Position): boolean {
  return !turn && counts[colour] * 2 > counts.kaala + counts.safed;
}
