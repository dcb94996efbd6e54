// People on real WebSockets. Unlike the tests' client they keep no history and parse nothing
// until the clock has stopped, so that they add as little as possible to a timing.

import assert from "node:assert/strict";
import { once } from "node:events";
import WebSocket from "ws";
import { newToken } from "../../tests/support/client.ts";
import { newGame, other, play } from "../peer/reversi.js";

const PING_MS = 4000;
const GAME_PLIES = 60;
const NAMES = ["Asha", "Ravi", "Meera", "Dadaji", "Imran", "सुनीता", "Gurpreet", "Lakshmi"];

export class Guest {
  bytes = 0;
  refusals = 0;
  #changed = () => {};
  #answered = () => {};

  static async join(room, name, lean = false) {
    const guest = new Guest(`${room.url.replace("http", "ws")}/api/rooms/${room.code}/ws`);
    await once(guest.socket, "open");
    const seen = guest.nextTable();
    guest.send({ type: "hello", v: 1, token: newToken(), name, lean });
    await seen;
    return guest;
  }

  constructor(address) {
    this.socket = new WebSocket(address, { perMessageDeflate: false });
    this.heartbeat = setInterval(() => this.socket.send("ping", () => {}), PING_MS);
    this.socket.on("error", () => {});
    this.socket.on("message", (data) => {
      this.bytes += data.length;
      const kind = data.toString("latin1", 9, 14);
      if (kind === "welco") this.id = JSON.parse(data).you;
      if (kind === "refus") this.refusals++;
      if (kind === "board") this.#answered();
      if (kind !== "table") return;
      this.tableBytes = data;
      this.#changed(performance.now());
    });
  }

  get table() {
    return JSON.parse(this.tableBytes);
  }

  /** Resolves with the time at which the next `table` arrives. */
  nextTable() {
    return new Promise((resolve) => {
      this.#changed = resolve;
    });
  }

  /** Resolves once the room has taken everything that this guest has sent. */
  caughtUp() {
    this.send({ type: "boards" });
    return new Promise((resolve) => {
      this.#answered = resolve;
    });
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  leave() {
    clearInterval(this.heartbeat);
    this.socket.terminate();
  }
}

export class Party {
  guests = [];
  /** Each guest's milliseconds in the last action that was timed. */
  waits = [];
  /** For each move so far, the milliseconds until the mover's opponent had it. */
  opponentsWaits = [];

  /** A new room with so many people in it, of whom the first `players` join the queue. */
  static async gather(server, people, players = 2, lean = false) {
    const party = new this();
    party.room = await server.makeRoom();
    for (let at = 0; at < people; at++) {
      party.guests.push(await Guest.join(party.room, `${NAMES[at % NAMES.length]} ${at}`, lean));
    }
    for (const [at, guest] of party.guests.slice(0, players).entries()) {
      const join = () => guest.send({ type: "queue", join: true });
      // Two take a seat and the third starts the Taiyaar clock. The rest leave the table alone.
      at < 3 ? await party.time(join) : join();
    }
    return party;
  }

  get table() {
    return this.guests[0].table;
  }

  seated(colour) {
    const id = this.table[colour];
    return this.guests.find((guest) => guest.id === id);
  }

  /** Milliseconds from an action until the last guest has the `table` that it brings. */
  async time(action) {
    const arrivals = Promise.all(this.guests.map((guest) => guest.nextTable()));
    const sentAt = performance.now();
    await action();
    this.waits = (await arrivals).map((at) => at - sentAt);
    return Math.max(...this.waits);
  }

  async startGame() {
    const { game } = this.table;
    for (const colour of ["safed", "kaala"]) {
      await this.time(() => this.seated(colour).send({ type: "ready", game }));
    }
  }

  /** Times one move, after starting a game if none is on, and checks every screen. */
  async move(choose = ({ legal }) => legal[0]) {
    if (!this.table.turn) await this.startGame();
    const before = this.table;
    const square = choose(before);
    const mover = this.seated(before.turn);
    const command = { type: "move", game: before.game, ply: before.moves.length / 2, square };
    const ms = await this.time(() => mover.send(command));
    const opponent = this.guests.findIndex(({ id }) => id === before[other(before.turn)]);
    this.opponentsWaits.push(this.waits[opponent]);
    const { board, moves } = play(before.moves ? before : newGame(), square);
    const first = this.guests[0];
    assert.deepEqual([first.table.board, first.table.moves], [board, moves]);
    for (const guest of this.guests) assert(guest.tableBytes.equals(first.tableBytes));
    return ms;
  }

  /** With the first legal move each time, that is 60 moves. */
  async playGame(beforeMove = () => {}) {
    const times = [];
    do {
      await beforeMove();
      times.push(await this.move());
    } while (this.table.turn);
    return times;
  }

  leave() {
    for (const guest of this.guests) guest.leave();
  }
}

/** People at the floor, which knows no game: a move is only stored and sent on. */
export class FloorParty extends Party {
  #plies = 0;

  get table() {
    return { turn: this.#plies % GAME_PLIES > 0 };
  }

  async startGame() {}

  /** The two who came first play, and the floor tells them first. */
  async move() {
    const command = { type: "move", game: 1, ply: this.#plies++, square: "f5" };
    const ms = await this.time(() => this.guests[this.#plies % 2].send(command));
    this.opponentsWaits.push(this.waits[1 - (this.#plies % 2)]);
    return ms;
  }
}

/** As `Party.gather`, for whichever contender this is. */
export const gatherAt = (who, server, people, players) =>
  who === "floor" ? FloorParty.gather(server, people, 0) : Party.gather(server, people, players);
