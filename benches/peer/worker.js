// The peer: the same room on PartyServer, hibernating, with one `put` a move. It has each of our
// tricks that JavaScript can use: it leaves an earlier alarm to fire and set the next, stores its
// records as text, keeps its own list of sockets, takes a frame without a promise, and tells the
// players first, since in the benchmark they are the first in that list.
// It has only what the benchmark uses: no holds, host's powers, voice, limits or checks on names.

import { Server } from "partyserver";
import { count, newGame, other, play } from "./reversi.js";

export { default } from "./router.js";

const SETTINGS = { dots: true, quiet: false, champion_break: true, relaxed: false, locked: false };

export class RoomObject extends Server {
  static options = { hibernate: true };

  async onStart() {
    this.ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
    this.moveMs = Number(this.env.MOVE_MS ?? 20_000);
    // Two records, so that a move does not write a hundred people.
    this.records = this.ctx.storage.kv;
    this.table = JSON.parse(this.records.get("table") ?? null);
    this.mandli = JSON.parse(this.records.get("mandli") ?? null);
    this.sockets = new Set(this.getConnections());
    this.alarmAt = await this.ctx.storage.getAlarm();
  }

  onRequest() {
    const seats = { kaala: {}, safed: {} };
    const game = { ...newGame(), turn: null, legal: [] };
    this.table = { game: 1, kaala: null, safed: null, ...game, result: null, seats };
    this.mandli = { people: [], queue: [], series: {} };
    this.publishMandli();
    this.publishTable();
    return new Response(null, { status: 201 });
  }

  onConnect(connection) {
    this.sockets.add(connection);
  }

  webSocketMessage(socket, text) {
    if (!this.sockets?.has(socket)) return super.webSocketMessage(socket, text);
    this.onMessage(socket, text);
  }

  broadcast(text) {
    for (const socket of this.sockets) {
      try {
        socket.send(text);
      } catch {
        // A dead socket throws, and its close event follows.
      }
    }
  }

  onMessage(connection, text) {
    const command = JSON.parse(text);
    if (command.type === "hello") return this.hello(connection, command);
    const { table } = this;
    const me = connection.state.id;
    const colour = ["kaala", "safed"].find((seat) => table[seat] === me);
    const seated = colour && command.game === table.game;
    const onTurn = seated && colour === table.turn && command.ply * 2 === table.moves.length;
    if (command.type === "move" && onTurn && table.legal.includes(command.square)) {
      this.move(command.square);
    } else if (command.type === "ready" && seated && !table.turn) {
      table.seats[colour].ready = true;
      if (table.seats[other(colour)].ready) this.start();
      this.publishTable();
    } else if (command.type === "queue" && !colour && !this.mandli.queue.includes(me)) {
      this.mandli.queue.push(me);
      this.fillSeats();
      this.publishTable();
    } else {
      connection.send(JSON.stringify({ type: "refused", reason: "stale" }));
    }
  }

  onClose(connection) {
    this.sockets.delete(connection);
    const person = this.mandli.people[connection.state?.id - 1];
    if (!person) return;
    person.online = false;
    this.publishMandli();
  }

  onAlarm() {
    this.alarmAt = null;
    if (!this.table.turn) return;
    if (Date.now() < this.table.deadline) this.arm();
    else this.move(this.table.legal[0]);
  }

  hello(connection, { token, name }) {
    const { people } = this.mandli;
    if (!people.some((person) => person.token === token)) {
      people.push({ id: people.length + 1, token, name, points: 0, wins: 0, games: 0 });
    }
    const person = people.find((known) => known.token === token);
    person.online = true;
    connection.setState({ id: person.id });
    connection.send(JSON.stringify({ type: "welcome", you: person.id }));
    this.publishMandli();
    connection.send(this.tableSnapshot());
  }

  start() {
    for (const seat of Object.values(this.table.seats)) seat.ready = undefined;
    Object.assign(this.table, newGame(), { result: null });
    this.startClock();
  }

  startClock() {
    this.table.deadline = Date.now() + this.moveMs;
    this.arm();
  }

  arm() {
    if (this.alarmAt && this.alarmAt <= this.table.deadline) return;
    this.alarmAt = this.table.deadline;
    this.ctx.storage.setAlarm(this.alarmAt);
  }

  move(square) {
    const mover = this.table.turn;
    Object.assign(this.table, play(this.table, square));
    this.table.passed = this.table.turn === mover ? other(mover) : undefined;
    this.table.undo = this.table.turn ? mover : undefined;
    this.table.turn ? this.startClock() : this.finish();
    this.publishTable();
  }

  finish() {
    const { table, mandli } = this;
    const lead = count(table.board, "kaala") - count(table.board, "safed");
    const [first, second] = lead > 0 ? ["kaala", "safed"] : ["safed", "kaala"];
    const wipeout = count(table.board, second) === 0;
    const prize = wipeout ? 25 : Math.abs(lead) >= 20 ? 23 : 20;
    const points = lead ? { [first]: prize, [second]: 2 } : { kaala: 8, safed: 8 };
    const players = { kaala: table.kaala, safed: table.safed };
    const winner = lead ? first : null;
    for (const [colour, id] of Object.entries(players)) {
      const person = mandli.people[id - 1];
      person.points += points[colour];
      person.wins += Number(colour === winner);
      person.games += 1;
      if (colour !== winner) mandli.queue.push(id);
    }
    if (winner) {
      const pair = `${players[winner]} ${players[other(winner)]}`;
      mandli.series[pair] = (mandli.series[pair] ?? 0) + 1;
    }
    const reason = wipeout ? "wipeout" : "count";
    table.result = { game: table.game++, reason, winner, players, points };
    const safed = winner ? { streak: (table.seats[winner].streak ?? 0) + 1 } : {};
    Object.assign(table, { kaala: null, safed: players[winner], seats: { kaala: {}, safed } });
    this.fillSeats();
  }

  fillSeats() {
    for (const seat of ["safed", "kaala"]) this.table[seat] ??= this.mandli.queue.shift() ?? null;
    const wins = (seat) =>
      this.mandli.series[`${this.table[seat]} ${this.table[other(seat)]}`] ?? 0;
    const series = { kaala: wins("kaala"), safed: wins("safed") };
    this.table.series = series.kaala + series.safed ? series : undefined;
    this.publishMandli();
  }

  // The runtime holds a send until the writes before it are durable, so nothing is awaited.
  publishTable() {
    this.records.put("table", JSON.stringify(this.table));
    this.broadcast(this.tableSnapshot());
  }

  publishMandli() {
    this.records.put("mandli", JSON.stringify(this.mandli));
    const people = this.mandli.people.map(({ token: _, ...person }) => person);
    const room = { host: 1, queue: this.mandli.queue, people, settings: SETTINGS, claims: [] };
    this.broadcast(JSON.stringify({ type: "room", ...room }));
  }

  tableSnapshot() {
    const { deadline, ...table } = this.table;
    const phase = table.turn ? "playing" : table.kaala && table.safed ? "ready" : "waiting";
    const [ms_left, ms_total] = table.turn ? [deadline - Date.now(), this.moveMs] : [null, null];
    const break_due = ["kaala", "safed"].find((seat) => table.seats[seat].streak >= 2);
    return JSON.stringify({ type: "table", phase, ...table, break_due, ms_left, ms_total });
  }
}
