// What the server guarantees to, and about, a page in a browser.

import { button, enter, expect, knock, test } from "../support/pages.ts";

test("every page has a strict policy and the usual headers", async ({ room }) => {
  for (const path of ["/", `/r/${room.code}`, "/practice", "/rules/en", "/nothing"]) {
    const { headers } = await fetch(room.url + path);
    expect(Object.fromEntries(headers), path).toMatchObject({
      "content-type": expect.stringContaining("text/html"),
      "content-security-policy": expect.stringMatching(
        /^default-src 'none'.*frame-ancestors 'none'/,
      ),
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
      "referrer-policy": "same-origin",
      "strict-transport-security": expect.stringContaining("max-age"),
    });
    expect(headers.get("content-security-policy"), path).not.toMatch(/'unsafe-|\*/);
  }
});

test("every page has a preview with absolute addresses, and the one policy", async ({ room }) => {
  const policies = new Set();
  for (const [path, status] of [
    ["/", 200],
    [`/r/${room.code}`, 200],
    [`/tv/${room.code}`, 200],
    ["/g/f5d6?end=resign", 200],
    ["/practice", 200],
    ["/rules/hi", 200],
    ["/rules/klingon", 404],
  ]) {
    const response = await fetch(room.url + path);
    const html = await response.text();
    const tags = [...html.matchAll(/"og:(?:url|image)" content="([^"]+)"/g)].map(([, url]) => url);
    expect([response.status, ...tags]).toEqual([
      status,
      room.url + path,
      `${room.url}/preview.png`,
    ]);
    policies.add(response.headers.get("content-security-policy"));
  }
  // The service worker keeps "/" with its headers, and serves that for a room.
  expect([...policies]).toEqual([expect.stringMatching(/ws:\/\/127.*child-src 'self'/)]);
  const html = await (await fetch(room.link)).text();
  expect(html).toMatch(/"og:title"\s+content="[^"]*Palat Do/);
  expect(html).toMatch(/"og:description"\s+content="[^"]*Reversi/);
  expect((await fetch(`${room.url}/preview.png`)).headers.get("content-type")).toBe("image/png");
});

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
