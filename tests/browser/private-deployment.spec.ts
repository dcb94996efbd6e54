import { UNHURRIED } from "../support/fixtures.ts";
import { button, enter, expect, test } from "../support/pages.ts";

const KEY = "0f1e2d3c4b5a69788796a5b4c3d2e1f0";
test.use({ vars: { ...UNHURRIED, OWNER_KEY: KEY } });

test("making a room needs the owner's link, and joining does not", async ({ server, phone }) => {
  const [owner, urls] = [await phone(), []];
  owner.on("request", (request) => urls.push(request.url()));
  await owner.goto(`${server.url}/#owner=${KEY}`);
  await expect(owner.getByText("This browser can make rooms")).toBeVisible();
  await expect(owner).toHaveURL(`${server.url}/`);
  await owner.goto(`${server.url}/#owner=${KEY.slice(1)}`);
  await expect(owner.getByText("has been replaced")).toBeVisible();
  await button(owner, "Make a room").click();
  await expect(owner.getByLabel("Your name")).toBeVisible();
  expect([...urls, ...server.logs].join()).not.toContain(KEY);

  const guest = await enter(await phone(), { link: owner.url() }, "Asha");
  await guest.goto(server.url);
  await button(guest, "Make a room").click();
  await expect(guest.getByText("making a room needs its owner's link")).toBeVisible();
  await guest.getByLabel("room code").fill(`Yeh lo: ${server.url}/#owner=${KEY}. Bas`);
  await guest.keyboard.press("Enter");
  await expect(guest.getByText("This browser can make rooms")).toBeVisible();
  await expect(guest.getByText("making a room needs")).toBeHidden();
});
