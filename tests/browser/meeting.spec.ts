// A time to meet, lived in real pages and the real service worker.

import { test as base, button, expect, fromMenu, keptForOffline } from "../support/pages.ts";
import { WITH_PUSH } from "../support/push-service.ts";

const test = base.extend(WITH_PUSH);

/** Chromium would ask its maker's service for a subscription, so the page is given this one. */
function subscribeAs(subscription) {
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
}

test("two time zones: invite, answer, close everything, be called, and come", async ({
  room,
  guest,
  pushService,
}) => {
  test.slow();
  const host = await guest("Asha", { timezoneId: "Asia/Kolkata" });
  await button(host, "Link or QR code").click();
  await button(host, "A time to meet").click();
  const day = new Date(Date.now() + 2 * 86_400_000).toISOString().slice(0, 10);
  await host.getByLabel("Day and time").fill(`${day}T21:00`);
  await button(host, "Set the time").click();
  await expect(host.getByRole("dialog").locator("time")).toContainText("9:00 pm");
  await host.goto(room.url);
  await expect(host.locator(".your-rooms time")).toContainText("9:00 pm");

  const papa = await guest("Papa", {
    timezoneId: "Asia/Dubai",
    serviceWorkers: "allow",
    permissions: ["notifications"],
  });
  await expect(papa.locator(".status")).toContainText(/You are early.*7:30\spm/s);
  await keptForOffline(papa);
  const phone = pushService.newPhone();
  await papa.evaluate(subscribeAs, phone.subscription);
  await button(papa, "I'll be there").click();
  const tellMe = papa.getByRole("switch", { name: "Tell me on this phone" });
  await tellMe.click();
  await expect(tellMe).toBeChecked();
  await papa.goto(room.url);

  await host.goto(room.link);
  await expect(host.locator(".strip")).toContainText("1 coming");
  await button(host, "Link or QR code").click();
  await button(host, "Call everyone").click();
  await expect(host.getByRole("dialog")).toContainText("Calling 1 person");
  await expect.poll(() => phone.received.length).toBe(1);

  const devtools = await papa.context().newCDPSession(papa);
  const registered = new Promise((resolve) =>
    devtools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [one] }) => one && resolve(one),
    ),
  );
  await devtools.send("ServiceWorker.enable");
  const { registrationId } = await registered;
  const data = phone.received[0].text;
  const shown = () =>
    papa.evaluate(async () => {
      const all = await (await navigator.serviceWorker.ready).getNotifications();
      return all.map(({ body, data }) => [body, data]);
    });
  // DevTools does not say whether the push arrived. A second one only replaces the first, by its topic.
  await expect(async () => {
    await devtools.send("ServiceWorker.deliverPushMessage", {
      origin: room.url,
      registrationId,
      data,
    });
    await expect
      .poll(shown, { timeout: 5000 })
      .toEqual([["Papa, Asha is calling you to play!", room.link]]);
  }).toPass();
  await papa.goto((await shown())[0][1]);
  await expect(papa.locator(".strip")).toContainText("7:30 pm");
});

test("an iPhone's Home Screen app starts as the same person, each time", async ({
  room,
  phone,
  guest,
}) => {
  const safari = await guest("Nani");
  await safari.addInitScript(() => {
    delete window.PushManager;
    navigator.standalone = false;
  });
  await safari.reload();
  await fromMenu(safari, "Tell me on this phone");
  await expect(safari.getByText("Add to Home Screen")).toBeVisible();
  const manifest = await safari.locator("link[rel=manifest]").getAttribute("href");
  expect(await (await fetch(room.url + manifest)).json()).not.toHaveProperty("start_url");
  const start = safari.url();
  await button(safari, "Close").click();
  await expect(safari).toHaveURL(room.link);

  const app = await phone();
  for (const _launch of [1, 2]) {
    await app.goto("about:blank");
    await app.goto(start);
    await expect(app.locator(".room")).toBeVisible();
    await expect(app.getByRole("dialog")).toBeHidden();
  }
  const door = await (await fetch(`${room.url}/api/rooms/${room.code}/door`)).json();
  expect(door.present).toBe(1);
});
