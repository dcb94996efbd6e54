// What Cloudflare's documentation asks of a Worker, and the cookie.

import { Client, newToken } from "../support/client.ts";
import { expect, probe, test, UNHURRIED } from "../support/probe.ts";

test.use({ vars: { ...UNHURRIED, RATE_LIMITS: "on" } });

const failing = (fault) => ({ headers: { Fault: JSON.stringify(fault) } });

test("a stub's error is a 503, since the runtime has already tried again", async ({ room }) => {
  const fault = failing({ stubs: 1, retryable: true });
  expect((await fetch(`${room.url}/api/rooms/${room.code}`, fault)).status).toBe(503);
});

test("a rate limiter that fails lets people in, and is logged", async ({ server, room }) => {
  await Client.join(room, "Asha", failing({ limiter: true }));
  await expect.poll(() => server.logs.join()).toContain('"during":"ROOM_VISITS"');
});

test("a room is never asked at an address that holds its code", async ({ room }) => {
  await Client.join(room, "Asha");
  expect((await probe(room)).askedAt).toBe("https://room/");
});

test("the cookie gives back the token that was put in it, to this site alone", async ({ room }) => {
  const token = newToken();
  const ask = (method, headers) => fetch(`${room.url}/api/token`, { method, headers });
  const cookie = (await ask("POST", { "Browser-Token": token })).headers.get("Set-Cookie");
  expect(cookie).toMatch(/; Path=\/api\/token; Max-Age=34560000; HttpOnly; SameSite=Lax$/);
  const Cookie = `other=1; ${cookie.split(";")[0]}`;
  expect(await (await ask("GET", { Cookie })).json()).toEqual({ token });
  expect(await (await ask("GET", {})).json()).toEqual({ token: null });
  expect((await ask("GET", { Cookie, Origin: "https://other.test" })).status).toBe(403);
  expect((await ask("POST", { "Browser-Token": `${token}; Path=/` })).status).toBe(400);
});

test("a second cookie gives back a shared phone's people", async ({ server }) => {
  const token = newToken();
  const address = `${server.url}/api/token`;
  const keep = (body) =>
    fetch(address, { method: "POST", headers: { "Browser-Token": token }, body });
  const people = [1, 2, 3, 4, 7].map((profile) => ({
    profile,
    token,
    name: `;"${"🦚".repeat(30)}`,
  }));
  const cookies = (await keep(JSON.stringify(people))).headers.getSetCookie();
  const Cookie = cookies.map((cookie) => cookie.split(";")[0]).join("; ");
  expect(await (await fetch(address, { headers: { Cookie } })).json()).toEqual({ token, people });
  for (const body of ["{", '[{"profile":1,"token":"short","name":""}]', `[${" ".repeat(3000)}]`]) {
    expect((await keep(body)).status).toBe(400);
  }
});
