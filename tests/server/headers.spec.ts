// The headers and previews that the server sends with every page.

import { expect, test } from "../support/fixtures.ts";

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
    ["/puzzles", 200],
    ["/rules", 200],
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

test("a game's preview has its score, and a faulty link still has a page", async ({ server }) => {
  const titleAt = async (path) =>
    /"og:title" content="([^"]*)"/.exec(await (await fetch(server.url + path)).text())[1];
  expect(await titleAt("/g/f5d6c5f6e7f4g5e6e3")).toBe("⚫ 13–0 ⚪");
  expect(await titleAt("/g/f5a1")).toContain("Palat Do");
});
