// A mock of Cloudflare on loopback: the account API, and the two Realtime services.
// Realtime's routes follow the published API reference, and the Workers' routes what wrangler reads.

import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

const hex = (length) => randomBytes(length / 2).toString("hex");

/** Has Calls Write, and nothing else. */
export const TOKEN = `cfut_${"Tok3n".repeat(8)}0a1b2c3d`;
/** Stands for wrangler's login, which has everything but that. */
export const LOGIN = "L0gin".repeat(8);
export const ACCOUNTS = [hex(32), hex(32)];

const success = (result, status = 200) => [
  status,
  { success: true, errors: [], messages: [], result },
];
export const failure = (status, code, message) => [
  status,
  { success: false, errors: [{ code, message }], messages: [], result: null },
];
const NO_WORKER = failure(404, 10007, "This Worker does not exist on your account.");

export class Cloudflare {
  /** Every app and TURN key, each with its account, collection and secret. */
  things = [];
  /** By `account/name`. */
  workers = new Map();
  /** Every upload, with its id, account and bindings. */
  versions = [];
  /** Each as "METHOD /path". */
  requests = [];
  /** How many times each service says that it does not know a new secret yet. */
  propagation = 1;
  turnSecretField = "key";
  #faults = [];
  #server = createServer((request, response) => this.#serve(request, response));

  static async start() {
    const cloudflare = new Cloudflare();
    await once(cloudflare.#server.listen(0, "127.0.0.1"), "listening");
    cloudflare.url = `http://127.0.0.1:${cloudflare.#server.address().port}`;
    return cloudflare;
  }

  stop() {
    this.#server.close().closeAllConnections();
  }

  /** `instead` gets the usual handler and the request, and returns a status and body, "cut" or "hang". */
  on(pattern, instead) {
    this.#faults.push({ pattern, instead });
  }

  mend() {
    this.#faults = [];
  }

  add(collection, name, account = ACCOUNTS[0]) {
    const thing = { account, collection, name, uid: hex(32), secret: hex(64), asked: 0 };
    this.things.push(thing);
    return thing;
  }

  async #serve(request, response) {
    const line = `${request.method} ${request.url.split("?")[0]}`;
    this.requests.push(line);
    const body = new Response(await buffer(request), { headers: request.headers });
    const bearer = request.headers.authorization?.replace(/^Bearer /, "");
    const usual = () => this.#answer(line, bearer, body);
    const fault = this.#faults.find(({ pattern }) => pattern.test(line));
    const answer = await (fault ? fault.instead(usual, request) : usual());
    if (answer === "cut") response.destroy();
    else if (answer !== "hang") {
      const [status, json] = answer;
      response.writeHead(status).end(typeof json === "string" ? json : JSON.stringify(json));
    }
  }

  #answer(line, bearer, body) {
    const [method, path] = line.split(" ");
    if (path.startsWith("/v1/")) return this.#service(line, bearer, body);
    if (!/^[\w-]{40,}$/.test(bearer)) return failure(400, 6003, "Invalid request headers");
    const [, account, product, rest] =
      path.match(/^\/client\/v4\/accounts\/(\w+)\/(\w+)(.*)/) ?? [];
    if (bearer !== (product === "calls" ? TOKEN : LOGIN)) {
      return failure(403, 10000, "Authentication error");
    }
    if (product === "calls") return this.#realtime(method, account, rest, body);
    if (product === "workers") return this.#workers(method, account, rest, body);
    if (path.endsWith("/accounts")) return success(ACCOUNTS.map((id) => ({ id, name: `A ${id}` })));
    if (path.endsWith("/memberships")) return success(ACCOUNTS.map((id) => ({ account: { id } })));
    if (path.endsWith("/user/tokens/verify")) return success({ id: hex(32), status: "active" });
    if (path.endsWith("/user")) return success({ email: "owner@example.com" });
    return failure(404, 7000, "No route for that URI");
  }

  async #realtime(method, account, path, body) {
    const [, collection, uid] = path.split("/");
    const all = this.things.filter(
      (one) => one.account === account && one.collection === collection,
    );
    const dates = { created: "2026-01-01T05:20:00Z", modified: "2026-01-01T05:20:00Z" };
    const shown = ({ uid, name }) => ({ uid, name, ...dates });
    if (method === "GET") return success(all.map(shown));
    if (method === "POST") {
      const thing = this.add(collection, (await body.json()).name, account);
      const field = collection === "apps" ? "secret" : this.turnSecretField;
      return success({ ...shown(thing), [field]: thing.secret }, 201);
    }
    const thing = all.find((one) => one.uid === uid);
    if (!thing) return failure(404, 7003, "Could not route to that object");
    this.things.splice(this.things.indexOf(thing), 1);
    return success(shown(thing));
  }

  async #service(line, bearer, body) {
    const [, app] = line.match(/^POST \/v1\/apps\/(\w+)\/sessions\/new$/) ?? [];
    const [, key] =
      line.match(/^POST \/v1\/turn\/keys\/(\w+)\/credentials\/generate-ice-servers$/) ?? [];
    const thing = this.things.find((one) => one.uid === (one.collection === "apps" ? app : key));
    if (!thing || thing.asked++ < this.propagation) return [404, { errorCode: "not_found" }];
    if (bearer !== thing.secret) return [401, { errorCode: "unauthorized" }];
    if (app) return [201, { sessionId: hex(32) }];
    if (!(await body.json()).ttl) return [400, {}];
    return [201, { iceServers: [{ urls: ["turn:127.0.0.1"], username: "u", credential: "c" }] }];
  }

  async #workers(method, account, path, body) {
    if (path === "/subdomain") return success({ subdomain: "family" });
    const [, kind, name, action = kind, id] = path.split("/");
    const worker = this.workers.get(`${account}/${name}`);
    if (action === "assets-upload-session") return success({ jwt: "e30.e30.e30", buckets: [] });
    if (method === "PUT" && action === "scripts") {
      const { bindings } = JSON.parse((await body.formData()).get("metadata"));
      const vars = bindings.filter(({ text }) => text).map(({ name, text }) => [name, text]);
      const secrets = worker?.secrets ?? {};
      const version = randomUUID();
      this.workers.set(`${account}/${name}`, { vars: Object.fromEntries(vars), secrets });
      this.versions.push({ id: version, account, bindings });
      return success({ id: name, tag: hex(32), deployment_id: version.replaceAll("-", "") });
    }
    if (!worker) return NO_WORKER;
    switch (`${method} ${action}`) {
      case "GET services":
        return success({ default_environment: { script: { last_deployed_from: "wrangler" } } });
      case "GET scripts":
        return success([]);
      case "GET deployments":
        return success({ deployments: [] });
      case "GET workers":
        return success({ subdomain: { enabled: true, previews_enabled: true } });
      case "POST subdomain":
        return success({ enabled: true, previews_enabled: true });
      case "GET versions":
        return this.versions.some((version) => version.id === id && version.account === account)
          ? success({ id })
          : failure(404, 100146, "The requested Worker version could not be found.");
      case "POST domains":
        return success({ added: [], removed: [], updated: [], conflicting: [] });
      case "PUT domains":
        worker.domains = (await body.json()).origins.map(({ hostname }) => hostname);
        return success([]);
      case "GET secrets":
        return success(Object.keys(worker.secrets).map((name) => ({ name, type: "secret_text" })));
      case "PATCH secrets-bulk":
        for (const [name, secret] of Object.entries((await body.json()).secrets)) {
          if (secret) worker.secrets[name] = secret.text;
          else delete worker.secrets[name];
        }
        return success({});
      default:
        return failure(404, 7000, "No route for that URI");
    }
  }

  /** The secrets that a Worker needs in order to use the things with this name. */
  secretsFor(name) {
    const [app, key] = ["apps", "turn_keys"].map((collection) =>
      this.things.find((one) => one.collection === collection && one.name === name),
    );
    return {
      ...(app && { SFU_APP_ID: app.uid, SFU_APP_SECRET: app.secret }),
      ...(key && { TURN_KEY_ID: key.uid, TURN_KEY_API_TOKEN: key.secret }),
    };
  }
}
