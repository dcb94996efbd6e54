// A member of a forwarded call who has no browser: a socket to the room, and light phones.

import { Client } from "../support/client.ts";
import { lightPhone } from "./realtime/light-phone.ts";

export class LightMember {
  phones = [];
  #listening;
  #hasSession = false;
  #feed;
  /** By person: which of their feeds this member asked for, and its mid. */
  #carried = new Map();

  static async join(room, name) {
    const client = await Client.join(room, name);
    client.send({ type: "voice_join", session: 1, mic: false });
    await client.until(() => client.voice?.members.some(({ id }) => id === client.id));
    return new LightMember(client);
  }

  constructor(client) {
    Object.assign(this, { client, id: client.id, name: client.name });
  }

  /** It goes on sending whatever the room says, as an altered page would. */
  async speak(sound) {
    const { client } = this;
    const phone = await this.#newPhone();
    const attempt = this.phones.length;
    client.send({ type: "voice_mic", on: true });
    phone.accept(await this.#negotiate({ type: "feed_offer", attempt, sdp: phone.offer().sdp }));
    await phone.connected();
    this.#feed = phone;
    this.sound(sound);
    await this.#negotiate({ type: "feed", attempt, live: true });
  }

  sound(sound) {
    this.#feed.talk(sound);
  }

  get hasFeed() {
    return this.client.voice.members.some(({ id, feed }) => id === this.id && feed !== undefined);
  }

  /** To every feed that it has not asked for yet. */
  async listen() {
    const feeds = this.#newFeeds();
    for (const [person, feed] of feeds) this.#carried.set(person, { feed });
    const fresh = !this.#hasSession;
    this.#listening ??= await this.#newPhone();
    const offer = await this.#negotiate({ type: "listen", attempt: 0, feeds, fresh });
    for (const [person, mid] of offer.tracks) this.#carried.get(person).mid = mid;
    for (const [person] of feeds) if (!this.#carried.get(person).mid) this.#carried.delete(person);
    if (!offer.sdp) return;
    this.#hasSession = true;
    const { sdp } = this.#listening.answer(offer);
    await this.#negotiate({ type: "listen_answer", attempt: 0, sdp });
    await this.#listening.connected();
  }

  /** Takes up each new feed, as a page does, until its socket closes. */
  async keepListening() {
    try {
      while (await this.client.until(() => this.#newFeeds().length)) await this.listen();
    } catch (error) {
      if (this.client.closeCode === null) throw error;
    }
  }

  packetsFrom({ id }) {
    return this.#listening.received[this.#carried.get(id)?.mid] ?? 0;
  }

  close() {
    for (const phone of this.phones) phone.close();
    this.client.socket.terminate();
  }

  #negotiate(step) {
    const { client } = this;
    const from = client.messages.length;
    const isAnswer = ({ type, attempt }) => type === "negotiated" && attempt === step.attempt;
    client.send(step);
    return client.until(() => client.messages.slice(from).find(isAnswer));
  }

  #newFeeds() {
    const isNew = ({ id, feed }) =>
      feed !== undefined && id !== this.id && this.#carried.get(id)?.feed !== feed;
    return this.client.voice.members.filter(isNew).map(({ id, feed }) => [id, feed]);
  }

  async #newPhone() {
    const phone = await lightPhone();
    this.phones.push(phone);
    return phone;
  }
}
