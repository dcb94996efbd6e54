// Guessing moves (Andaaza): the reader's own guess, who was right, and the votes for an advised player.

import { batch, computed, signal } from "@preact/signals";
import { onChange } from "../platform/changes.ts";
import { playCue } from "../platform/sound.ts";
import type { RoomClient } from "../state/client.ts";
import { isSameTurn, type Turn, takenBack, turnOf, wasJustPlayed } from "../state/moves.ts";
import { nameOf } from "../state/names.ts";
import { toast } from "../ui/Toast.tsx";
import type { PersonId, Refusal, TableView } from "../wire/types.ts";
import { t } from "../words/index.ts";

export interface Verdict extends Turn {
  right: PersonId[];
  /** What the reader had guessed, if anything, and how many they now have right in this game. */
  mine?: { square: string; right: number };
}

export class Guesses {
  /** Shown at once, until the room confirms or refuses it. */
  private readonly unconfirmed = signal<(Turn & { square: string }) | null>(null);
  private readonly latestVerdict = signal<Verdict | null>(null);
  /** The reader has found out how to guess. */
  readonly hasGuessed = signal(false);

  /** The reader's guess at the move now awaited. */
  readonly mine = computed(() => {
    const { table, guesses } = this.client.room;
    const confirmed = guesses.value?.type === "guessing" ? guesses.value : null;
    const now = turnOf(table.value);
    return (
      [this.unconfirmed.value, confirmed].find((one) => one && isSameTurn(one, now))?.square ?? null
    );
  });

  /** Who guessed the last move on the board. */
  readonly verdict = computed(() => {
    const { table, ended } = this.client.room;
    const verdict = this.latestVerdict.value;
    return verdict && wasJustPlayed(verdict, ended.value ?? table.value) ? verdict : null;
  });

  /**
   * The watchers' votes, for a player with advice on their turn. The most wanted square comes
   * first.
   */
  readonly votes = computed(() => {
    const { table, details, guesses } = this.client.room;
    const advice = guesses.value;
    const isCurrent = advice?.type === "advice" && isSameTurn(advice, turnOf(table.value));
    if (!isCurrent || details.value.settings.quiet) return [];
    return Object.entries(advice.votes).sort(([, one], [, other]) => other - one);
  });

  constructor(private readonly client: RoomClient) {
    client.on("guessed", (verdict) => this.judge(verdict));
    client.on(
      "guessing",
      ({ square }) => square === this.unconfirmed.value?.square && this.dropUnconfirmed(),
    );
    client.on("welcome", () => this.forget());
    onChange(client.line.status, () => this.dropUnconfirmed());
    onChange(client.room.table, (now, before) => {
      if (!takenBack(now, before)) return;
      this.forget();
      client.room.guesses.value = null;
    });
  }

  tap(square: string): void {
    const table = this.client.room.table.value;
    const objection = this.objectionTo(square, table);
    if (objection) toast(objection);
    else if (square !== this.mine.value) this.send({ ...turnOf(table), square });
  }

  private objectionTo(square: string, { turn, legal }: TableView): string | null {
    if (!turn) return t("guesses.onlyWatching");
    // With the dots hidden, only the room knows which squares are legal.
    return legal.length === 0 || legal.includes(square) ? null : t("guesses.guessADot");
  }

  private cannotPlayThere(): string {
    const { room } = this.client;
    const table = room.table.value;
    return t("guesses.cannotPlayThere", { name: nameOf(room, table.turn && table[table.turn]) });
  }

  private send(guess: Turn & { square: string }): void {
    const refused = (reason: Refusal): void => {
      if (this.unconfirmed.value !== guess) return;
      if (reason === "illegal_move") toast(this.cannotPlayThere());
      this.dropUnconfirmed();
    };
    if (!this.client.send({ type: "guess", ...guess }, refused)) return;
    batch(() => {
      this.unconfirmed.value = guess;
      this.hasGuessed.value = true;
    });
  }

  private judge(verdict: Verdict): void {
    const { me, guesses } = this.client.room;
    const confirmed = guesses.value;
    const wasRight = verdict.right.includes(me.value);
    const mine =
      confirmed?.type === "guessing" && isSameTurn(confirmed, verdict)
        ? { square: confirmed.square, right: confirmed.right + Number(wasRight) }
        : undefined;
    this.latestVerdict.value = { ...verdict, mine };
    if (wasRight) playCue("guessed");
  }

  private dropUnconfirmed(): void {
    this.unconfirmed.value = null;
  }

  private forget(): void {
    this.dropUnconfirmed();
    this.latestVerdict.value = null;
  }
}

const guessesByClient = new WeakMap<RoomClient, Guesses>();

export function guessesOf(client: RoomClient): Guesses {
  const guesses = guessesByClient.get(client) ?? new Guesses(client);
  guessesByClient.set(client, guesses);
  return guesses;
}
