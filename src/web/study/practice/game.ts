// A game against the computer. It is saved at every move, so it can be put down at any moment.

import { type Signal, signal } from "@preact/signals";
import { playMoveSound } from "../../board/moves.ts";
import { COLOURS } from "../../board/squares.ts";
import { readSaved, writeSaved } from "../../platform/saved.ts";
import { playCue } from "../../platform/sound.ts";
import { toast } from "../../ui/Toast.tsx";
import type { Colour, Frame } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { ask } from "../engine/client.ts";

export const LEVELS = [1, 2, 3, 4] as const;
export type Level = (typeof LEVELS)[number];

/** Long enough to watch one's own gotis turn before the reply comes. */
const REPLY_MS = 800;

const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

export interface Setup {
  /** The colour that the person plays. */
  colour: Colour;
  level: Level;
}

/** The stored form. */
interface Saved extends Setup {
  moves: string;
}

export interface Position extends Saved {
  frames: Frame[];
  now: Frame;
  hint: string | null;
}

/** Keeps the game for as long as the page lasts, in a browser that refuses storage. */
const lastSaved = signal<Saved | null>(null);

async function positionOf({ colour, level, moves }: Saved): Promise<Position> {
  const frames = await ask("frames", moves);
  return { colour, level, moves, frames, now: frames[frames.length - 1] as Frame, hint: null };
}

export class PracticeGame {
  readonly position: Signal<Position>;
  /** Counts changes, so that an answer about an earlier position is dropped. */
  private version = 0;

  private constructor(
    position: Position,
    readonly isFirst: boolean,
  ) {
    this.position = signal(position);
  }

  /** The saved game, or as much of it as makes sense. */
  static async load(): Promise<PracticeGame> {
    const saved = readSaved<Partial<Saved>>("practice") ?? lastSaved.value;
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

  restart(setup: Setup): void {
    this.goTo({ ...setup, moves: "" });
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
      if (this.position.value === position) this.position.value = { ...position, hint };
    });
  }

  private goTo({ colour, level, moves }: Saved): void {
    this.version++;
    lastSaved.value = { colour, level, moves };
    writeSaved("practice", lastSaved.value);
    this.ifCurrent(positionOf(lastSaved.value), (position) => {
      if (hasWon(position)) playCue("win");
      else if (moves.length > this.position.value.moves.length) playMoveSound(position.now);
      this.position.value = position;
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
