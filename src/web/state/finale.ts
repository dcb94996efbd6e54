// The end of a game, step by step. It keeps its own time, since the room may move on at once.

import { batch, signal } from "@preact/signals";
import { COLOURS, countOf } from "../board/squares.ts";
import type { GameResult, Reason, TableView } from "../wire/types.ts";

export type EndedTable = TableView & { result: GameResult };

/** Whether play went on until neither could move, so that the gotis decided it. */
export const wasPlayedOut = (reason: Reason): reason is "count" | "wipeout" =>
  reason === "count" || reason === "wipeout";

const LAST_FLIPS_MS = 900;
const COUNT_MS = 2000;
const SLOWEST_GOTI_MS = 110;
const WINNER_MS = 3200;

export class Finale {
  /** The latest finished game that this page has seen. */
  readonly table = signal<EndedTable | null>(null);
  readonly step = signal<"flips" | "count" | "winner" | "over">("over");
  /** While counting: how many gotis of each colour have been counted. */
  readonly counted = signal(0);
  /** The number of the last game that ended in front of the reader. */
  readonly witnessed = signal<number | null>(null);
  private timer: number | undefined;

  /** Only a game that ends in front of the reader is played out, and no other cuts it short. */
  follow(table: TableView, before: TableView | null): void {
    const { result } = table;
    if (!result) return;
    const isNew = result.game !== this.table.value?.result.game;
    const isWitnessed = isNew && before?.game === result.game;
    if (isNew && !isWitnessed && this.step.value !== "over") return;
    this.table.value = { ...table, result };
    if (!isWitnessed) return;
    this.witnessed.value = result.game;
    if (!wasPlayedOut(result.reason)) this.declare();
    else this.enter("flips", LAST_FLIPS_MS, () => this.count(table.board, 0));
  }

  /** For a reader who has asked to see something else. */
  skip(): void {
    this.enter("over");
  }

  private count(board: string, counted: number): void {
    const most = Math.max(...COLOURS.map((colour) => countOf(board, colour)));
    const next = (): void => (counted < most ? this.count(board, counted + 1) : this.declare());
    batch(() => {
      this.counted.value = counted;
      this.enter("count", Math.min(SLOWEST_GOTI_MS, COUNT_MS / most), next);
    });
  }

  private declare(): void {
    this.enter("winner", WINNER_MS, () => this.enter("over"));
  }

  private enter(step: Finale["step"]["value"], ms?: number, next?: () => void): void {
    clearTimeout(this.timer);
    this.step.value = step;
    if (next) this.timer = setTimeout(next, ms);
  }
}
