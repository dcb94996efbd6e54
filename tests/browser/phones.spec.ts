// What real phones do to a page: small screens, forced dark mode, sleep, sound.

import { square } from "../support/board.ts";
import { startGame } from "../support/client.ts";
import { twoClients } from "../support/games.ts";
import { button, enter, expect, test } from "../support/pages.ts";
import { pixelsOf } from "../support/pixels.ts";
import { playAgainstClient, playOn } from "../support/table.ts";

test("board, players, clock and buttons fit every screen without scrolling", async ({
  room,
  guest,
}) => {
  const page = await guest("Asha");
  await playAgainstClient(page, room);
  const sizes = [
    [320, 568],
    [360, 640],
    [390, 844],
    [568, 320],
    [844, 390],
    [768, 1024],
    [1280, 720],
  ];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    for (const part of [".board", ".players", ".clock", ".status", ".dock", ".gallery"]) {
      await expect(page.locator(part), `${part} at ${width}x${height}`).toBeInViewport({
        ratio: 0.99,
      });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test("no notice in a game moves the board", async ({ room, guest }) => {
  const page = await guest("Asha", { viewport: { width: 320, height: 568 } });
  const places = () =>
    page.evaluate(() =>
      [".board", ".players", ".balcony"].map((part) =>
        document.querySelector(part).getBoundingClientRect().toJSON(),
      ),
    );
  const ravi = await playAgainstClient(page, room, "Ravi with a long name");
  const before = await places();
  ravi.send({ type: "draw", game: 1, agree: true });
  await expect(button(page, "Accept")).toBeVisible();
  await square(page, "a1").tap();
  expect(await places()).toEqual(before);
  await ravi.close();
  await expect(page.locator(".hold")).toBeVisible();
  expect(await places()).toEqual(before);
});

for (const colorScheme of ["light", "dark"]) {
  test(`gotis stay distinct and unswapped under forced dark mode (${colorScheme})`, async ({
    room,
    guest,
  }) => {
    const page = await guest("Asha", { colorScheme });
    await startGame(...(await twoClients(room)));
    await expect(page.locator(".board-card")).toBeHidden();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    // Grey levels, so this holds in greyscale too.
    const greyOf = async (name) => {
      const { data, width, height } = await pixelsOf(page, await square(page, name).screenshot());
      const middle = 4 * ((height >> 1) * width + (width >> 1));
      return 0.3 * data[middle] + 0.59 * data[middle + 1] + 0.11 * data[middle + 2];
    };
    const [kaala, empty, safed] = [await greyOf("d5"), await greyOf("b2"), await greyOf("d4")];
    expect(empty - kaala).toBeGreaterThan(40);
    expect(safed - empty).toBeGreaterThan(120);
  });
}

test("the main button's words stay dark under forced dark mode", async ({ room, guest }) => {
  await twoClients(room);
  const page = await guest("Asha");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  const words = await page.locator(".actions .primary > span").screenshot();
  const { data } = await pixelsOf(page, words);
  const reds = data.filter((_, at) => at % 4 === 0);
  expect(reds.some((red) => red < 80)).toBe(true);
  expect(reds.some((red) => red > 230)).toBe(true);
});

test("the theme follows the phone until one is chosen", async ({ guest }) => {
  const page = await guest("Asha", { colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(33, 20, 28)");
  await button(page, "Menu").click();
  await button(page, "Light").click();
  for (const address of [page.url(), new URL("/rules/en", page.url()).href]) {
    await page.goto(address);
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 246, 230)");
  }
});

test("being called and being to move sound and buzz, until muted", async ({ room, phone }) => {
  const page = await phone();
  await page.addInitScript(() => {
    window.cues = { buzzes: 0, tones: 0, gotis: 0 };
    navigator.vibrate = () => window.cues.buzzes++;
    OscillatorNode.prototype.stop = () => window.cues.tones++;
    OscillatorNode.prototype.start = () => {};
    AudioBufferSourceNode.prototype.start = () => window.cues.gotis++;
  });
  const cues = () => page.evaluate(() => window.cues);
  const ravi = await playAgainstClient(await enter(page, room, "Asha"), room);
  await expect.poll(cues).toMatchObject({ buzzes: 2 });
  await playOn(page, ravi, "f5d6");
  await expect.poll(cues).toMatchObject({ buzzes: 3, gotis: 2 });
  const heard = await cues();
  expect(heard.tones).toBeGreaterThan(0);

  await button(page, "Menu").click();
  await page.getByRole("switch", { name: "Sounds" }).click();
  await page.keyboard.press("Escape");
  await playOn(page, ravi, "c5f6");
  // The words change only after a cue would have sounded.
  await expect(page.locator(".status [aria-live]")).toContainText("f6");
  expect(await cues()).toEqual(heard);
});
