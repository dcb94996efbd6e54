// A display's conversation with a room. It is no person, and sends only questions.

import { batch, signal } from "@preact/signals";
import { readSaved, writeSaved } from "../platform/saved.ts";
import { holdReloadWhile } from "../platform/updates.ts";
import { lookWhenKeptWaiting } from "../state/looking.ts";
import { takenBack } from "../state/moves.ts";
import { RoomState } from "../state/room.ts";
import { newToken } from "../state/token.ts";
import { FINAL_REFUSALS, PROTOCOL_VERSION } from "../wire/limits.ts";
import { Line } from "../wire/line.ts";
import { roomSocketUrl } from "../wire/sockets.ts";
import type { BoardView, Command, Notice, Reaction, Refusal } from "../wire/types.ts";

type NoticeOf<Type> = Extract<Notice, { type: Type }>;

interface Shout {
  reaction: Reaction;
  /** The latest to cheer so. */
  from: number;
  times: number;
}

const BOARDS_EVERY_MS = 2000;
/** When a whole room reconnects, its players go first. */
const PATIENCE_MS = 500;
const SHOUT_MS = 4500;
const MOST_SHOUTS = 4;

export class Connection {
  readonly room = new RoomState();
  readonly line: Line;
  /** It lasts until someone asks to connect again. */
  readonly refusal = signal<Refusal | null>(null);
  readonly boards = signal<BoardView[]>([]);
  readonly guessCount = signal<NoticeOf<"guess_count"> | null>(null);
  readonly guessed = signal<NoticeOf<"guessed"> | null>(null);
  /** The square of a move that was taken back, until the next move. */
  readonly takenBack = signal<string | null>(null);
  readonly shouts = signal<Shout[]>([]);
  /** Not the token of this browser's person, who may be in the room in another tab. */
  private readonly token = readSaved<string>("display-token") ?? newToken();
  private roundsAskedAt = "";
  private asking: number | undefined;

  constructor(readonly code: string) {
    writeSaved("display-token", this.token);
    this.line = new Line(roomSocketUrl(code), {
      opened: () => this.sayHello(),
      received: (text) => batch(() => this.receive(JSON.parse(text))),
      patienceMs: () => PATIENCE_MS,
    });
    lookWhenKeptWaiting(this.room, () => this.ask({ type: "look" }));
    holdReloadWhile(() => !this.canReloadUnnoticed());
  }

  start(): void {
    this.refusal.value = null;
    this.line.start();
    clearInterval(this.asking);
    this.asking = setInterval(() => this.askForBoards(), BOARDS_EVERY_MS);
  }

  private canReloadUnnoticed(): boolean {
    // A reload would connect again, and so undo a host's closing of this display.
    if (this.refusal.value) return this.refusal.value === "reload";
    return this.line.status.value === "up" && !this.room.showsPlay.value;
  }

  private ask(command: Command): void {
    if (this.line.status.value === "up") this.line.send(JSON.stringify(command));
  }

  /** The pairings change with the round, and with each board that gets a result. */
  private askForRounds(): void {
    const { sitting, boards } = this.room.details.value ?? {};
    const moment = `${sitting?.round} ${boards} ${sitting?.next_round_ms == null}`;
    if (sitting?.round && moment !== this.roundsAskedAt) this.ask({ type: "rounds" });
    this.roundsAskedAt = moment;
  }

  private askForBoards(): void {
    this.askForRounds();
    if ((this.room.details.value?.boards ?? 0) > 1) this.ask({ type: "boards" });
    else if (this.boards.value.length > 0) this.boards.value = [];
  }

  private sayHello(): void {
    const hello = { v: PROTOCOL_VERSION, token: this.token, display: true, lean: true };
    this.line.send(JSON.stringify({ type: "hello", ...hello }));
    this.forgetGuesses();
  }

  private receive(notice: Notice): void {
    const before = this.room.table.value;
    this.room.apply(notice);
    switch (notice.type) {
      case "room":
        this.line.established();
        this.roundsAskedAt = "";
        this.askForRounds();
        break;
      case "room_change":
        if (notice.rest && notice.rest.sitting?.round !== this.room.rounds.value.length) {
          this.askForRounds();
        }
        break;
      case "table":
        if (!before || (notice.moves === before.moves && notice.game === before.game)) break;
        this.takenBack.value = takenBack(notice, before);
        if (this.takenBack.value) this.forgetGuesses();
        break;
      case "boards":
        this.boards.value = notice.boards;
        break;
      case "guess_count":
        this.guessCount.value = notice;
        break;
      case "guessed":
        this.guessed.value = notice;
        break;
      case "reaction":
        this.shout(notice.reaction, [notice.from]);
        break;
      case "cheers":
        for (const { reaction, from } of notice.cheers) this.shout(reaction, from);
        break;
      case "refused":
        if (!FINAL_REFUSALS.includes(notice.reason)) break;
        this.line.stop();
        this.refusal.value = notice.reason;
        break;
    }
  }

  private forgetGuesses(): void {
    this.guessCount.value = null;
    this.guessed.value = null;
  }

  /** A cheer joins a like one where it stands, and keeps it up for longer. */
  private shout(reaction: Reaction, from: number[]): void {
    const shown = this.shouts.value;
    const like = shown.find((one) => one.reaction === reaction);
    const times = (like?.times ?? 0) + from.length;
    const shout = { reaction, from: from[from.length - 1] ?? 0, times };
    this.shouts.value = like
      ? shown.map((one) => (one === like ? shout : one))
      : [...shown, shout].slice(-MOST_SHOUTS);
    setTimeout(() => {
      this.shouts.value = this.shouts.value.filter((one) => one !== shout);
    }, SHOUT_MS);
  }
}
