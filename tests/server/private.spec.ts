import { expect, test, UNHURRIED } from "../support/fixtures.ts";

const KEY = "0f1e2d3c4b5a69788796a5b4c3d2e1f0";

async function answers({ url }, Authorization) {
  const headers = Authorization ? { Authorization } : {};
  const made = await fetch(`${url}/api/rooms`, { method: "POST", headers });
  return [made.status, await (await fetch(`${url}/api/owner`, { headers })).json()];
}

test("a public deployment asks for no key, and ignores one", async ({ server }) => {
  for (const header of [undefined, `Bearer ${KEY}`]) {
    expect(await answers(server, header)).toEqual([201, { private: false }]);
  }
});

test.describe("a private deployment", () => {
  test.use({ vars: { ...UNHURRIED, OWNER_KEY: `${KEY}\n` } });

  test("makes a room for its own key alone", async ({ server }) => {
    expect(await answers(server, `Bearer ${KEY}`)).toEqual([201, { private: true }]);
    for (const header of [undefined, "Bearer", KEY, `Bearer ${KEY}0`, `Bearer 1${KEY.slice(1)}`]) {
      expect(await answers(server, header)).toEqual([403, { error: "owner_only" }]);
    }
  });
});
