// One end of a WebRTC connection: a UDP socket, ICE checks, DTLS and SRTP. It uses werift's DTLS
// but not its RTCPeerConnection, which gathers candidates and knows a public STUN server.

import { randomBytes } from "node:crypto";
import { createSocket } from "node:dgram";
import { EventEmitter, once } from "node:events";
import {
  classes,
  Event,
  isDtls,
  isMedia,
  isRtcp,
  Message,
  methods,
  ProtectionProfileAeadAes128Gcm,
  parseMessage,
  RTCDtlsTransport,
  RtpPacket,
} from "werift";

export const LOOPBACK = "127.0.0.1";
export const HOST_PRIORITY = 2_130_706_431;
/** A browser checks its connection about every 2.5 seconds. */
const CHECKED_WITHIN_MS = 3000;

/** Emits `connected`, `closed`, and `rtp` with a packet whose payload is still encrypted. */
export class Transport extends EventEmitter {
  ufrag = randomBytes(6).toString("hex");
  password = randomBytes(16).toString("hex");
  lastHeardAt = Date.now();
  bytes = { sent: 0, received: 0 };
  closed = false;
  #socket = createSocket("udp4");
  #handshake = new Event();
  #checked = new Set();
  #tieBreaker = randomBytes(8).readBigUInt64BE();
  #dtls;
  #remote;
  #peer;
  #nextCheck;

  static async open(address = LOOPBACK) {
    const transport = new Transport(await RTCDtlsTransport.SetupCertificate());
    await once(transport.#socket.bind(0, address), "listening");
    return Object.assign(transport, { port: transport.#socket.address().port });
  }

  constructor(certificate) {
    super();
    this.fingerprint = certificate.getFingerprints()[0];
    const connection = { onData: this.#handshake, send: async (data) => this.#send(data) };
    const profiles = [ProtectionProfileAeadAes128Gcm];
    this.#dtls = new RTCDtlsTransport({}, { connection }, certificate, profiles);
    this.#dtls.onStateChange.subscribe((state) => {
      if (state === "connected") this.emit("connected");
      if (state === "closed" || state === "failed") this.close();
    });
    this.#socket.on("message", (data, from) => this.#receive(data, from));
  }

  get connected() {
    return !this.closed && this.#dtls.state === "connected";
  }

  get isAlive() {
    return this.connected && Date.now() - this.lastHeardAt < CHECKED_WITHIN_MS;
  }

  /** Takes the other end's description. With only this, it waits to be checked, as ICE lite does. */
  expect(remote) {
    if (this.#remote) return;
    this.#remote = remote;
    this.#dtls.role = remote.setup === "passive" ? "client" : "server";
    this.#dtls.setRemoteParams({ fingerprints: remote.fingerprints, role: "auto" });
  }

  /** Checks the other end's candidate until it answers, and then often enough to stay alive. */
  dial(remote, dtlsRole) {
    if (this.#remote) return;
    this.expect(remote);
    this.#dtls.role = dtlsRole;
    this.#peer = remote.candidate;
    this.#check();
  }

  sendRtp(header, payload) {
    if (this.connected) this.#send(this.#dtls.srtp.encrypt(payload, header));
  }

  decrypt(data) {
    return RtpPacket.deSerialize(this.#dtls.srtp.decrypt(data));
  }

  /** The other end is told nothing, as when a phone loses its signal. */
  close() {
    if (this.closed) return;
    this.closed = true;
    clearTimeout(this.#nextCheck);
    this.#socket.close();
    this.emit("closed");
  }

  #send(data, to = this.#peer) {
    if (this.closed || !to) return;
    this.bytes.sent += data.length;
    this.#socket.send(data, to.port, to.address);
  }

  #sendStun(message, password, to) {
    this.#send(message.addMessageIntegrity(Buffer.from(password)).addFingerprint().bytes, to);
  }

  #check() {
    const request = new Message(methods.BINDING, classes.REQUEST)
      .setAttribute("USERNAME", `${this.#remote.ufrag}:${this.ufrag}`)
      .setAttribute("PRIORITY", HOST_PRIORITY)
      .setAttribute("ICE-CONTROLLING", this.#tieBreaker)
      .setAttribute("USE-CANDIDATE", null);
    this.#sendStun(request, this.#remote.password);
    this.#nextCheck = setTimeout(() => this.#check(), this.#checked.size ? 2500 : 50);
  }

  #receive(data, from) {
    if (!this.#remote) return;
    this.bytes.received += data.length;
    if (!isDtls(data) && !isMedia(data)) return this.#receiveStun(data, from);
    if (!this.#checked.has(`${from.address}:${from.port}`)) return;
    this.lastHeardAt = Date.now();
    this.#peer = from;
    if (isDtls(data)) this.#handshake.execute(data);
    else if (this.connected && !isRtcp(data)) this.emit("rtp", data);
  }

  #receiveStun(data, from) {
    const isRequest = parseMessage(data)?.messageClass === classes.REQUEST;
    const password = isRequest ? this.password : this.#remote.password;
    const message = parseMessage(data, Buffer.from(password));
    if (!message) return;
    if (isRequest) {
      if (message.getAttributeValue("USERNAME") !== `${this.ufrag}:${this.#remote.ufrag}`) return;
      const response = new Message(methods.BINDING, classes.RESPONSE, message.transactionId);
      response.setAttribute("XOR-MAPPED-ADDRESS", [from.address, from.port]);
      this.#sendStun(response, password, from);
    }
    this.lastHeardAt = Date.now();
    this.#checked.add(`${from.address}:${from.port}`);
    if (!this.#peer || message.attributesKeys.includes("USE-CANDIDATE")) this.#peer = from;
    if (this.#dtls.state === "new") this.#dtls.start().catch(() => this.close());
  }
}
