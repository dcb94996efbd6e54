// What the room has told this page of slow games.

import { type Signal, signal } from "@preact/signals";
import type { Notice, SlowGameView } from "../wire/types.ts";

export class SlowGames {
  readonly mine = signal<SlowGameView[]>([]);
  readonly open = signal<SlowGameView[]>([]);
  /** Between `welcome` and `room` the room sends each list that is not empty. */
  private readonly unconfirmed = new Set<Signal<SlowGameView[]>>();

  find(game: number): SlowGameView | undefined {
    return [...this.mine.value, ...this.open.value].find((one) => one.game === game);
  }

  apply(notice: Notice): void {
    if (notice.type === "welcome") this.unconfirmed.add(this.mine).add(this.open);
    if (notice.type === "slow_games") this.set(this.mine, notice.games);
    if (notice.type === "open_challenges") this.set(this.open, notice.games);
    if (notice.type === "room") for (const list of this.unconfirmed) this.set(list, []);
  }

  private set(list: Signal<SlowGameView[]>, games: SlowGameView[]): void {
    this.unconfirmed.delete(list);
    list.value = games;
  }
}
