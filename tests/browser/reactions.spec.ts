import { Client } from "../support/client.ts";
import { button, expect, overlaps, stopTime, test } from "../support/pages.ts";
import { playAgainstClient } from "../support/table.ts";

test("cheers rise with a name, and cover no game, no button and not each other", async ({
  room,
  guest,
}) => {
  const page = await guest("Asha");
  const ravi = await playAgainstClient(page, room);
  await button(page, "Cheer").click();
  await stopTime(page);
  for (const reaction of ["shabash", "clap", "wah", "fire"]) ravi.send({ type: "react", reaction });
  const floaters = page.locator(".floater");
  await expect(floaters).toHaveText(["Shabash!", "👏", "Wah!", "🔥"]);
  await expect(floaters.locator("[data-word=Ravi]")).toHaveCount(4);
  await expect(floaters.first()).toHaveCSS("pointer-events", "none");
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [390, 844],
    [568, 320],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    const cheers = await floaters.all();
    const parts = [
      ...cheers,
      ...[".board", ".clock", ".reaction-tray"].map((one) => page.locator(one)),
    ];
    for (const [at, part] of parts.entries()) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
      for (const other of parts.slice(at + 1)) expect(await overlaps(part, other)).toBe(false);
    }
    for (const cheer of cheers)
      expect(await overlaps(cheer, button(page, "Menu")), `at ${width} px`).toBe(false);
  }
});

test("each person can hide reactions", async ({ room, guest }) => {
  const page = await guest("Asha");
  const ravi = await Client.join(room, "Ravi");
  await button(page, "Menu").click();
  await page.getByRole("switch", { name: "cheers" }).click();
  ravi.send({ type: "react", reaction: "wah" });
  ravi.send({ type: "rename", name: "Ravi ji" });
  await expect(page.locator(".gallery [data-word=ji]")).toBeAttached();
  expect(await page.locator(".floater").count()).toBe(0);
});

test("a storm of cheers shows as one, holds up nothing else, and clears", async ({
  room,
  guest,
}) => {
  const page = await guest("Asha");
  const ravi = await Client.join(room, "Ravi");
  await expect(page.locator(".gallery [data-word=Ravi]")).toBeAttached();
  await stopTime(page);
  for (let cheer = 0; cheer < 300; cheer++) ravi.send({ type: "react", reaction: "wah" });
  ravi.send({ type: "rename", name: "Ravi ji" });
  await expect(page.locator(".gallery [data-word=ji]")).toBeAttached();
  await expect(page.locator(".floater")).toHaveText([/Wah!×300/]);
  await page.clock.runFor(3500);
  await expect(page.locator(".floater")).toHaveCount(0);
});
