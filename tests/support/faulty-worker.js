// The built Worker, with a way for tests to look into a room and to make its platform fail.
// Only tests load this file; the Worker itself knows nothing of it.

import Worker, { RoomObject as Room } from "../../build/worker/index.js";

/** For each room, kept outside its object so that it outlives hibernation. */
const probes = new Map();

/** Counts the calls on a room's state and storage, and throws from those that were to fail. */
function watched(target, probe) {
  const call = (method, args) => {
    probe.calls[method] = (probe.calls[method] ?? 0) + 1;
    const { fault } = probe;
    if (fault?.method === method && fault.after-- <= 0 && fault.times-- > 0) {
      throw new Error(`planted failure of ${method}`);
    }
    return target[method](...args);
  };
  return new Proxy(target, {
    get(_, key) {
      if (key === "storage" || key === "kv") return watched(target[key], probe);
      return typeof target[key] === "function" ? (...args) => call(key, args) : target[key];
    },
  });
}

export class RoomObject {
  constructor(state, env) {
    const id = String(state.id);
    if (!probes.has(id)) probes.set(id, { wakes: 0, calls: {} });
    this.probe = probes.get(id);
    this.probe.wakes += 1;
    this.state = state;
    this.room = new Room(watched(state, this.probe), env);
  }

  async fetch(request) {
    if (!request.url.includes("/probe/")) {
      this.probe.askedAt = request.url;
      return this.room.fetch(request);
    }
    const { storage } = this.state;
    const { records = {}, attachment, fault, alarm } = await request.json();
    for (const [key, value] of Object.entries(records)) storage.kv.put(key, value);
    for (const socket of attachment ? this.state.getWebSockets() : []) {
      const fields = Object.entries({ ...socket.deserializeAttachment(), ...attachment });
      socket.serializeAttachment(Object.fromEntries(fields.filter(([, value]) => value !== null)));
    }
    if (fault) this.probe.fault = { after: 0, times: 1, ...fault };
    if (alarm) await storage.setAlarm(alarm);
    return Response.json({
      ...this.probe,
      records: Object.fromEntries(storage.kv.list()),
      alarm: await storage.getAlarm(),
    });
  }

  alarm() {
    return this.room.alarm();
  }

  webSocketMessage(...event) {
    return this.room.webSocketMessage(...event);
  }

  webSocketClose(...event) {
    return this.room.webSocketClose(...event);
  }

  webSocketError(...event) {
    return this.room.webSocketError(...event);
  }
}

/**
 * The bindings, failing as a request's `Fault` header asks: `limiter`, or the marks of the error
 * that each of the room's first so many `stubs` throws.
 */
function faulty(env, { limiter, stubs = 0, ...marks }) {
  const fail = () => Promise.reject(Object.assign(new Error("planted failure"), marks));
  const getByName = (name) => (stubs-- > 0 ? { fetch: fail } : env.ROOMS.getByName(name));
  // The `worker` crate knows a binding by the name of its class.
  const ROOMS = { getByName, constructor: env.ROOMS.constructor };
  const ROOM_VISITS = { limit: fail, constructor: env.ROOM_VISITS.constructor };
  return { ...env, ROOMS, ...(limiter && { ROOM_VISITS }) };
}

export default {
  fetch(request, env, context) {
    const [, code] = request.url.split("/probe/");
    if (code) return env.ROOMS.getByName(code).fetch(request);
    const fault = request.headers.get("Fault");
    return new Worker(context, fault ? faulty(env, JSON.parse(fault)) : env).fetch(request);
  },
};
