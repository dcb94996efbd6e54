// What the server guarantees about a page in a browser.

import { button, enter, expect, knock, test } from "../support/pages.ts";

test("a page puts its token in no URL, and talks to its own server alone", async ({
  phone,
  room,
}) => {
  const page = await phone();
  const [urls, frames] = [[], []];
  page.on("request", (request) => urls.push(request.url()));
  page.on("websocket", (socket) => {
    urls.push(socket.url());
    socket.on("framesent", ({ payload }) => frames.push(payload));
  });
  await enter(page, room, "Asha");
  await page.reload();
  await expect(page.locator(".room")).toBeVisible();

  const { token } = JSON.parse(frames[0]);
  expect([...urls, page.url()].join()).not.toContain(token);
  expect(new Set(urls.map((url) => new URL(url).host))).toEqual(new Set([new URL(room.url).host]));
});

test("a page too old for the server is told to reload", async ({ phone, room }) => {
  const page = await phone();
  let version = 0;
  await page.routeWebSocket(/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => server.send(text.replace('"v":1', `"v":${version}`)));
  });
  await knock(page, room, "Asha");
  await expect(page.getByText("There is a newer Palat Do")).toBeVisible();

  version = 1;
  await button(page, "Reload the page").click();
  await expect(page.getByText("There is a newer Palat Do")).toBeHidden();
});
