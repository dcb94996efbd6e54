// A time to meet and Web Push, from outside the Worker.

import ICAL from "ical.js";
import { sealWith } from "../../src/edge/push/sealing.js";
import { LANGUAGES } from "../../src/web/words/languages.ts";
import { Client } from "../support/client.ts";
import { test as base, expect } from "../support/fixtures.ts";
import { WITH_PUSH } from "../support/push-service.ts";
import { sentence } from "../support/words.ts";

const test = base.extend(WITH_PUSH);

const NAME = 'नानी; "घर", <b>\\ {time} & हम सब का परिवार';

test("encryption gives RFC 8291's worked example", async () => {
  const bytes = (text) => Buffer.from(text, "base64url");
  const point = bytes(
    "BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8",
  );
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((it) => it.toString("base64url"));
  const jwk = { kty: "EC", crv: "P-256", x, y, d: "yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw" };
  const curve = { name: "ECDH", namedCurve: "P-256" };
  const pair = {
    publicKey: await crypto.subtle.importKey("raw", point, curve, true, []),
    privateKey: await crypto.subtle.importKey("jwk", jwk, curve, false, ["deriveBits"]),
  };
  const body = await sealWith(
    pair,
    bytes("DGv6ra1nlYgDCS1FRnbzlw"),
    "When I grow up, I want to be a watermelon",
    "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
    "BTBZMqHH6r4Tts7J_aSIgg",
  );
  expect(Buffer.from(body).toString("base64url")).toBe(
    "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN",
  );
});

test("the calendar file and the preview tell the room's name and time", async ({ room }) => {
  const calendar = () => fetch(`${room.url}/api/rooms/${room.code}/plan.ics`);
  expect((await calendar()).status).toBe(404);
  const host = await Client.join(room, "Asha");
  const at = new Date(Date.now() + 2 * 86_400_000).setUTCHours(15, 30, 0, 0);
  await host.ask({ type: "name_room", name: NAME }, "room");
  await host.ask({ type: "plan", at, zone: "Asia/Kolkata" }, "room");

  const text = await (await calendar()).text();
  const event = new ICAL.Component(ICAL.parse(text)).getFirstSubcomponent("vevent");
  expect(event.getFirstPropertyValue("summary")).toBe(`${NAME} · Palat Do`);
  expect(event.getFirstPropertyValue("dtstart").toJSDate().getTime()).toBe(at);
  expect(event.getFirstPropertyValue("url")).toBe(room.link);
  expect(event.getAllSubcomponents("valarm")).toHaveLength(1);
  expect(text.split("\r\n").filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);

  const page = async (agent, query = "") =>
    (await fetch(room.link + query, { headers: { "User-Agent": agent } })).text();
  const preview = await page("WhatsApp/2.24 A");
  expect(preview).toContain("&quot;घर&quot;, &lt;b&gt;\\ {time} &amp;");
  expect(preview).toMatch(/We meet on \w+day.*9:00\spm IST/);
  const description = async (query) =>
    (await page("WhatsApp/2.24 A", query)).match(/og:description" content="([^"]*)/)[1];
  expect(await description("?in=hi")).toMatch(/9:00.*को मिलेंगे/);
  for (const [typed, tag] of [
    ["HI-in", "hi"],
    ["hi.Aao", "hi"],
    ["hi-Latn.%20Aao", "hi-latn"],
    ["hindi", "en"],
  ]) {
    expect(await description(`?in=${typed}`), typed).toBe(await description(`?in=${tag}`));
  }
  expect(await description("?in=hi-Latn")).not.toBe(await description("?in=hi"));
  expect(await description("%20"), "a space after the code").toMatch(/We meet on/);
  // Bengali and Marathi would write a date in digits of their own.
  for (const language of LANGUAGES) {
    const translated = await page("WhatsApp/2.24 A", `?in=${language}`);
    expect(translated).toContain(sentence("preview.about", language));
    expect(translated).toContain("9:00");
  }
  expect(await page("Mozilla/5.0 (Linux; Android 10) Chrome/120")).not.toContain("नानी");
  await host.ask({ type: "plan", at, zone: "Mars/Olympus" }, "room");
  expect(await page("WhatsApp/2.24 A")).toMatch(/3:30\spm UTC/);
});

test("a sleeping room tells everyone who is coming, and follows no redirect", async ({
  room,
  server,
  pushService,
}) => {
  const host = await Client.join(room, "Asha");
  const elsewhere = pushService.newPhone();
  const phones = Array.from({ length: 22 }, () => pushService.newPhone());
  phones.push(pushService.newPhone(307, { Location: elsewhere.subscription.endpoint }));
  await host.ask({ type: "plan", at: Date.now() + 3_600_000 }, "room");
  const guests = await Promise.all(
    phones.map(async ({ subscription }) => {
      const guest = await Client.join(room, "Nani");
      guest.send({ type: "coming", yes: true });
      await guest.ask({ type: "push", subscription }, "you");
      await guest.until(() => guest.messages.some(({ is_told }) => is_told));
      return guest;
    }),
  );
  const at = Date.now() + 8000;
  host.send({ type: "plan", at });
  // Anyone who had left by then would also be told of the change.
  await host.until(() => host.room.plan.at === at);
  await Promise.all([host, ...guests].map((client) => client.close()));
  await server.evict(room.code);

  const told = () => phones.filter(({ received }) => received.length).length;
  await expect.poll(told, { timeout: 40_000 }).toBe(phones.length);
  const [message] = phones[0].received;
  expect(message).toMatchObject({ code: room.code, name: "Nani", alert: { kind: "time" } });
  expect(message.headers.topic).toMatch(/^[\w-]{1,32}$/);
  expect(message.headers.ttl / 3600).toBeCloseTo(1, 1);
  expect(message.text).not.toContain(guests[0].token);
  expect(elsewhere.received).toEqual([]);
  expect(JSON.stringify([server.logs, host.messages])).not.toContain(pushService.vars.PUSH_ORIGINS);
});

test("a browser can stop its pushes in rooms that it has not open", async ({
  room,
  pushService,
}) => {
  const guest = await Client.join(room, "Nani");
  const isTold = () => Boolean(guest.messages.findLast(({ type }) => type === "you").is_told);
  guest.send({ type: "push", subscription: pushService.newPhone().subscription });
  await guest.until(isTold);
  const headers = { "Browser-Token": guest.token, Rooms: `AAAAAAAA,${room.code}` };
  expect((await fetch(`${room.url}/api/push`, { method: "DELETE", headers })).status).toBe(200);
  await guest.until(() => !isTold());
});

test("an endpoint outside the listed origins is refused", async ({ room, pushService }) => {
  const guest = await Client.join(room, "Asha");
  const { keys, endpoint } = pushService.newPhone().subscription;
  for (const other of [room.url, endpoint.replace("//", "//user@"), "nonsense"]) {
    const refusal = await guest.ask(
      { type: "push", subscription: { keys, endpoint: other } },
      "refused",
    );
    expect(refusal.reason).toBe("cannot_push");
  }
});
