// A person on a real WebSocket, with no page.

import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import WebSocket from "ws";

export const newToken = () => randomBytes(18).toString("base64url");

export class Client extends EventEmitter {
  /** Every message so far. `table`, `room` and `voice` are the latest of their kind. */
  messages = [];
  closeCode = null;

  /** Opens a socket and says nothing on it but `ping`. */
  static async open(room, { pingMs = 2000, ...socketOptions } = {}) {
    const address = `${room.url.replace("http", "ws")}/api/rooms/${room.code}/ws`;
    const client = new Client(new WebSocket(address, socketOptions), pingMs);
    await once(client.socket, "open");
    return client;
  }

  /** It speaks the page's stream, unless `lean` is false. */
  static async join(room, name, { token = newToken(), lean = true, ...options } = {}) {
    const client = await Client.open(room, options);
    Object.assign(client, { name, token });
    client.send({ type: "hello", v: 1, token, name, lean });
    await client.until(() => client.table);
    return client;
  }

  constructor(socket, pingMs) {
    super();
    this.socket = socket;
    const ping = () => socket.readyState === WebSocket.OPEN && socket.send("ping");
    const heartbeat = pingMs && setInterval(ping, pingMs).unref();
    socket.on("error", () => {});
    socket.on("message", (data) => this.#receive(String(data)));
    socket.on("close", (code) => {
      clearInterval(heartbeat);
      this.closeCode = code;
      this.emit("change");
    });
  }

  #receive(text) {
    const message = text === "pong" ? { type: "pong" } : JSON.parse(text);
    this.messages.push(message);
    if (message.type === "welcome") this.id = message.you;
    if (["table", "room", "voice"].includes(message.type)) this[message.type] = message;
    if (message.type === "room_change") this.#changeRoom(message);
    if (message.type === "voice_change") this.#changeVoice(message);
    this.emit("change");
  }

  #changeRoom({ people = [], gone = [], rest = this.room, ...change }) {
    const { order, totals_order } = { ...this.room, ...change };
    const isStale = ({ id }) => gone.includes(id) || people.some((person) => person.id === id);
    const kept = this.room.people.filter((person) => !isStale(person));
    const everyone = [...kept, ...people].sort((a, b) => a.id - b.id);
    this.room = { type: "room", ...rest, people: everyone, order, totals_order };
  }

  #changeVoice({ members, gone = [] }) {
    const isStale = ({ id }) => gone.includes(id) || members.some((member) => member.id === id);
    const kept = this.voice?.members.filter((member) => !isStale(member)) ?? [];
    this.voice = { ...this.voice, members: [...kept, ...members] };
  }

  send(message) {
    this.socket.send(typeof message === "string" ? message : JSON.stringify(message));
  }

  /** Resolves with the condition's first truthy value. */
  async until(condition) {
    while (!condition()) {
      if (this.closeCode !== null) {
        const last = JSON.stringify(this.messages.at(-1));
        throw new Error(`closed with ${this.closeCode} after ${last}, waiting for ${condition}`);
      }
      await once(this, "change");
    }
    return condition();
  }

  /** Sends a message and resolves with the next one of the given type, or a change to it. */
  ask(message, type) {
    const from = this.messages.length;
    this.send(message);
    const isAnswer = (answer) => [type, `${type}_change`].includes(answer.type);
    return this.until(() => this.messages.slice(from).find(isAnswer));
  }

  async move(square) {
    const { game, moves } = this.table;
    this.send({ type: "move", game, ply: moves.length / 2, square });
    await this.until(() => this.table.moves.length > moves.length);
  }

  async close() {
    this.socket.close();
    await this.until(() => this.closeCode !== null);
  }
}

/** Queues two people, Safed first, and has both tap Taiyaar. */
export async function startGame(safed, kaala) {
  for (const player of [safed, kaala]) {
    const seated = () => [player.table.safed, player.table.kaala].includes(player.id);
    if (!seated()) player.send({ type: "queue", join: true });
    await player.until(seated);
  }
  for (const player of [safed, kaala]) {
    await player.until(() => player.table.phase === "ready");
    player.send({ type: "ready", game: player.table.game });
  }
  for (const player of [safed, kaala]) await player.until(() => player.table.phase === "playing");
}

export const squaresOf = (transcript) => transcript.match(/../g) ?? [];

/** Plays on with a transcript, each move by whichever of the two has the turn. */
export async function playMoves(players, transcript) {
  for (const square of squaresOf(transcript)) {
    const { table } = players[0];
    await players.find((player) => player.id === table[table.turn]).move(square);
    for (const player of players) {
      await player.until(() => player.table.moves.length > table.moves.length);
    }
  }
}
