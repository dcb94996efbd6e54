import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test as base, button, knock } from "../support/pages.ts";
import { listenIn, withSound } from "./sound.ts";

export { button, expect, toast } from "../support/pages.ts";

export const test = base.extend({
  launchOptions: [
    async ({ launchOptions }, use) => {
      const folder = mkdtempSync(`${tmpdir()}/palat-do-`);
      await use(withSound(launchOptions, folder));
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  /** `await person("Asha")` is a page in the room, with `name` and `id`, not yet in voice. */
  person: ({ phone, room }, use) =>
    use(async (name, { mic = true, at = room, prepare, ...options } = {}) => {
      const page = await phone(options);
      await page.context().grantPermissions(mic ? ["microphone"] : []);
      await prepare?.(page);
      return enterListening(page, at, name);
    }),
  /** `await talkers("Asha", "Ravi")` are in voice. The first is the host. */
  talkers: ({ person }, use) =>
    use(async (...names) => {
      const pages = [];
      for (const name of names) pages.push(await person(name));
      await Promise.all(pages.map(joinVoice));
      return pages;
    }),
});

export async function enterListening(page, room, name) {
  await page.context().addInitScript(listenIn);
  await page.addInitScript(() => {
    const parse = JSON.parse;
    JSON.parse = (text) => {
      const value = parse(text);
      if (value?.type === "welcome") window.myId = value.you;
      return value;
    };
  });
  await knock(page, room, name);
  await page.locator(".room").waitFor();
  return Object.assign(page, { name, id: await page.evaluate(() => myId) });
}

export const joinVoice = (page) => button(page, "Join voice").click();
export const status = (page) => page.locator(".voice-status [aria-live]");
export const openVoiceSheet = (page) => page.locator(".voice-status").click();
export const rowOf = (page, { name }) => page.locator(".scoreboard li", { hasText: name });
export const avatarOf = (page, { name }) =>
  page.locator(`.guest:has([data-word="${name}"]) .avatar`);
