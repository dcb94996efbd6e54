import { Client } from "../support/client.ts";
import { button, expect, overlaps, stopTime, test } from "../support/pages.ts";

for (const viewport of [
  { width: 320, height: 568 },
  { width: 844, height: 390 },
]) {
  test(`reactions carry a name and keep off the board at ${viewport.width} px`, async ({
    room,
    guest,
  }) => {
    const page = await guest("Asha", { viewport });
    const ravi = await Client.join(room, "Ravi");
    const floated = page.locator(".floater").evaluate((floater) => ({
      text: floater.textContent,
      taps: getComputedStyle(floater).pointerEvents,
      clipped: getComputedStyle(floater.parentElement).overflow,
    }));
    const cheering = setInterval(() => ravi.send({ type: "react", reaction: "shabash" }), 3300);
    ravi.send({ type: "react", reaction: "shabash" });
    expect(await floated.finally(() => clearInterval(cheering))).toEqual({
      text: "Shabash! \u2068Ravi\u2069",
      taps: "none",
      clipped: "hidden",
    });
    const lane = await page.locator(".reaction-lane").boundingBox();
    const board = await page.locator(".board").boundingBox();
    expect(lane.y >= board.y + board.height || lane.x >= board.x + board.width).toBe(true);
  });
}

test("on a short screen, reactions leave the main button's words in view", async ({
  room,
  guest,
}) => {
  const page = await guest("Asha", { viewport: { width: 360, height: 640 } });
  const ravi = await Client.join(room, "Ravi");
  await expect(page.locator(".scoreboard")).toContainText("Ravi");
  await stopTime(page);
  for (let cheer = 0; cheer < 4; cheer++) ravi.send({ type: "react", reaction: "shabash" });
  const floaters = page.locator(".floater");
  await expect.poll(() => page.clock.runFor(20).then(() => floaters.count())).toBe(4);
  for (const floater of await floaters.all()) {
    expect(await overlaps(floater, page.locator(".actions .primary > span"))).toBe(false);
  }
});

test("each person can hide reactions", async ({ room, guest }) => {
  const page = await guest("Asha");
  const ravi = await Client.join(room, "Ravi");
  await button(page, "Menu").click();
  await page.getByRole("switch", { name: "cheers" }).click();
  ravi.send({ type: "react", reaction: "wah" });
  ravi.send({ type: "rename", name: "Ravi ji" });
  await expect(page.locator(".scoreboard")).toContainText("Ravi ji");
  expect(await page.locator(".floater").count()).toBe(0);
});

test("a storm of cheers holds up nothing else, and clears", async ({ room, guest }) => {
  const page = await guest("Asha");
  const ravi = await Client.join(room, "Ravi");
  await expect(page.locator(".scoreboard")).toContainText("Ravi");
  await stopTime(page);
  for (let cheer = 0; cheer < 300; cheer++) ravi.send({ type: "react", reaction: "wah" });
  ravi.send({ type: "rename", name: "Ravi ji" });
  await expect(page.locator(".scoreboard")).toContainText("Ravi ji");
  await expect(page.locator(".floater")).toHaveCount(6);
  await page.clock.runFor(3500);
  await expect(page.locator(".floater")).toHaveCount(0);
});
