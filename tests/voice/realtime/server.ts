// A stand-in for Cloudflare Realtime's forwarding server, written from its documentation. It
// forwards real RTP, on loopback alone. It sends no RTCP or header extension, and carries only Opus.

import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Faults, injectedTrackError } from "./faults.ts";
import { Refusal, readBody } from "./requests.ts";
import { Session } from "./session.ts";
import { SixAtOnce } from "./six-at-once.ts";
import { LOOPBACK, Transport } from "./transport.ts";

const APP = { SFU_APP_ID: "stand-in-app", SFU_APP_SECRET: "hush-sfu-secret" };

export const DOCUMENTED_TIMES = {
  /** A track with no packets for this long is deleted. */
  silentMs: 30_000,
  /** A session outlives its connection by this long. Browsers check theirs every few seconds. */
  outliveMs: 30_000,
  /** A call waits this long for a connection or a first packet, and a close for a page that has gone. */
  waitMs: 5000,
};

const PATH = /^\/v1\/apps\/([^/]+)\/sessions\/(?:new|([^/]+)(?:\/(.+))?)$/;
const METHODS = {
  "sessions/new": "POST",
  "tracks/new": "POST",
  renegotiate: "PUT",
  "tracks/close": "PUT",
  session: "GET",
};

/** The log's entry for a request. Its `status` stays null until it has been carried out or refused. */
function describeCall({ method, url }) {
  const path = url.split("?")[0];
  const [, app, session, action] = PATH.exec(path) ?? [];
  const route = app && (session ? (action ?? "session") : "sessions/new");
  return { at: Date.now(), method, path, app, route, session, status: null, errors: [] };
}

function authorize({ app, route, method }, { authorization }) {
  if (METHODS[route] !== method) throw new Refusal(404, "no_such_route", "No such route");
  if (app !== APP.SFU_APP_ID) throw new Refusal(404, "not_found", "No such app");
  if (authorization !== `Bearer ${APP.SFU_APP_SECRET}`) {
    throw new Refusal(401, "unauthorized", "Wrong secret");
  }
}

class Realtime {
  /** Each is { at, method, path, route, session, body, status, errors, answer, wasHeldBack }. */
  calls = [];
  #sessions = new Map();
  #faults = new Faults();
  #sixAtOnce = new SixAtOnce();
  #carriesSound = true;
  #http = createServer((request, response) => this.#serve(request, response));
  #times;
  #sweeper;

  async start(times) {
    this.#times = times;
    await once(this.#http.listen(0, LOOPBACK), "listening");
    this.vars = { ...APP, SFU_API_URL: `http://${LOOPBACK}:${this.#http.address().port}` };
    this.#sweeper = setInterval(() => {
      for (const session of this.#sessions.values()) session.expire(Date.now());
    }, 100);
    return this;
  }

  stop() {
    clearInterval(this.#sweeper);
    this.#http.close().closeAllConnections();
    for (const { transport } of this.#sessions.values()) transport.close();
  }

  /** See `Faults.add`. */
  fail = (fault) => this.#faults.add(fault);
  /** Every call and connection goes on working, and no packet is passed on. */
  dropSound = () => {
    this.#carriesSound = false;
  };
  heal = () => {
    this.#faults.clear();
    this.#carriesSound = true;
  };

  /** Ends a session with no word to its page, as a failure in the service would. */
  kill = (id) => this.#sessions.get(id).transport.close();

  /** Every session so far. `bytes` are UDP payloads, counted at the server. */
  sessions() {
    return [...this.#sessions.values()].map((session) => ({
      id: session.id,
      connected: session.transport.connected,
      dead: session.transport.closed,
      offerUnanswered: session.offerUnanswered,
      bytes: { ...session.transport.bytes },
      tracks: session.state().tracks.map((track) => {
        const { received = 0, forwarded } = session.tracks.get(track.mid);
        return { ...track, received, forwarded };
      }),
    }));
  }

  async #serve(request, response) {
    const call = describeCall(request);
    const sent = await text(request).catch(() => null);
    if (sent === null) return;
    call.wasHeldBack = await this.#sixAtOnce.admit(response);
    this.calls.push(call);
    let fault = {};
    try {
      authorize(call, request.headers);
      call.body = readBody(call.route, request.headers["content-type"], sent);
      fault = this.#faults.take(call);
      if (fault.hang && !fault.loseAnswer) return;
      if (fault.delayMs) await sleep(fault.delayMs);
      if (fault.status) {
        throw new Refusal(fault.status, fault.errorCode ?? "internal_error", "Injected by a test");
      }
      call.answer = await this.#carryOut(call, injectedTrackError(fault));
      call.status = call.route === "sessions/new" ? 201 : 200;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      Object.assign(call, { status: error.status, answer: error.body });
    }
    const { answer, status } = call;
    call.errors = [answer, ...(answer.tracks ?? [])].flatMap(({ errorCode }) => errorCode ?? []);
    if (!fault.loseAnswer) {
      response
        .writeHead(status, { "content-type": "application/json" })
        .end(JSON.stringify(answer));
    } else if (!fault.hang) response.destroy();
  }

  async #carryOut({ route, session: id, body }, injected) {
    if (route === "sessions/new") return this.#newSession();
    const session = this.#sessions.get(id);
    if (!session || session.transport.closed) {
      throw new Refusal(410, "session_error", "The session has ended, or never was");
    }
    session.countCall(Date.now());
    if (route === "session") return session.state();
    return session.change(() => {
      if (route === "renegotiate") return session.renegotiate(body);
      if (route === "tracks/close") return session.close(body, injected);
      if (body.sessionDescription) return session.publish(body, injected);
      return session.subscribe(body, injected, this.#sessions);
    });
  }

  async #newSession() {
    const session = new Session(await Transport.open(), this.#times, () => this.#carriesSound);
    this.#sessions.set(session.id, session);
    if (!this.#http.listening) session.transport.close();
    return { sessionId: session.id };
  }
}

/** Takes any of `DOCUMENTED_TIMES`, shortened, and `changeMs`: how long each change takes. */
export const startRealtime = (times = {}) =>
  new Realtime().start({ ...DOCUMENTED_TIMES, changeMs: 10, ...times });
