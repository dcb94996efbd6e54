// The reader's own move, from the tap until the room has judged it. It is drawn meanwhile.

import { signal } from "@preact/signals";
import { type Flips, withGotiPlayed } from "../board/flips.ts";
import { playMoveSound, whyUnplayable } from "../board/moves.ts";
import { gotiAt } from "../board/squares.ts";
import { onChange, stopAll } from "../platform/changes.ts";
import { prefs } from "../platform/prefs.ts";
import type { RoomClient } from "../state/client.ts";
import { isSameTurn, squarePlayedAt, type Turn, turnOf } from "../state/moves.ts";
import { toast } from "../ui/Toast.tsx";
import type { Colour, Refusal, TableView } from "../wire/types.ts";
import { t } from "../words/index.ts";

/** Longer than the worst round trip on which a game can still be played. */
const ANSWER_WITHIN_MS = 5000;

export interface SentMove extends Turn, Flips {
  square: string;
}

export class OwnMove {
  /** Drawn in place of the room's board. */
  readonly sent = signal<SentMove | null>(null);
  /** With two taps to move, the square of the first. */
  readonly preview = signal<string | null>(null);
  /** A move that was put back unanswered. The room may have played it all the same. */
  private unanswered: SentMove | null = null;
  private timer: number | undefined;

  constructor(private readonly client: RoomClient) {}

  /** Returns the function that stops it. */
  follow(): () => void {
    const { client } = this;
    return stopAll(
      onChange(client.room.table, (table, before) => this.tableChanged(table, before)),
      onChange(client.line.status, () => this.giveUpWaiting()),
      // A page that has slept changes sockets with no drop, and the old one's answer never comes.
      client.on("welcome", () => this.giveUpWaiting()),
      () => this.stopDrawing(),
    );
  }

  tap(square: string, colour: Colour): void {
    if (this.sent.value) return;
    const table = this.client.room.table.value;
    const isDoubleTap = table.moves.endsWith(square) && gotiAt(table.board, square) === colour;
    if (isDoubleTap) return;
    const objection = this.objectionTo(square, colour, table);
    // A goti would hide the preview.
    const isPreview =
      prefs.value.tapTwice && this.preview.value !== square && !gotiAt(table.board, square);
    if (objection) {
      toast(objection);
    } else if (isPreview) {
      toast(t("table.tapAgain"));
      this.preview.value = square;
    } else {
      this.send(square, colour, table);
    }
  }

  private objectionTo(square: string, colour: Colour, table: TableView): string | null {
    if (this.client.line.status.value !== "up") return t("connection.notSent");
    return table.turn ? whyUnplayable(square, colour, table) : t("table.notStarted");
  }

  /** A tap that seems to flip nothing is sent too, and the room says what is wrong with it. */
  private send(square: string, colour: Colour, table: TableView): void {
    const turn = turnOf(table);
    const isStopped = table.paused || table.forfeited;
    const flips = !isStopped && withGotiPlayed(table.board, square, colour);
    const move = flips ? { ...turn, ...flips, square } : null;
    const onRefused = (reason: Refusal): unknown => move && this.refused(move, reason);
    this.preview.value = null;
    if (!this.client.send({ type: "move", ...turn, square }, onRefused) || !move) return;
    this.sent.value = move;
    this.unanswered = null;
    this.timer = setTimeout(() => this.giveUpWaiting(), ANSWER_WITHIN_MS);
    playMoveSound(move);
  }

  private refused(move: SentMove, reason: Refusal): void {
    if (this.sent.value === move) this.stopDrawing();
    if (this.unanswered === move) this.unanswered = null;
    toast(`${t("ownMove.notCounted")} ${t(`refusal.${reason}`)}`);
  }

  private giveUpWaiting(): void {
    this.preview.value = null;
    if (!this.sent.value) return;
    this.unanswered = this.sent.value;
    this.stopDrawing();
    toast(t("ownMove.unanswered"));
  }

  private tableChanged(table: TableView, before: TableView): void {
    if (!isSameTurn(turnOf(table), turnOf(before))) {
      this.preview.value = null;
      // The table now has the move, or else a refusal is on its way to say why not.
      this.stopDrawing();
    }
    const move = this.unanswered;
    this.unanswered = null;
    if (!move) return;
    if (squarePlayedAt(move, table) === move.square) toast(t("ownMove.counted"));
    else toast(t(isSameTurn(move, turnOf(table)) ? "ownMove.playAgain" : "ownMove.notCounted"));
  }

  private stopDrawing(): void {
    clearTimeout(this.timer);
    this.sent.value = null;
  }
}
