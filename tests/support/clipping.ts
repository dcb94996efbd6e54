import { expect } from "@playwright/test";

/** Runs in the page. Lists each word under `root` that is cut, split, spilt or written over. */
function faultsUnder(root) {
  const SLACK = 1.5;
  const faults = [];
  const words = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    // These are out of sight on purpose, or pass over the rest for a moment.
    if (parent.closest(".unseen, .avatar, .cheers, .tv-tools")) continue;
    if (!parent.checkVisibility()) continue;
    if (getComputedStyle(parent.closest("h1") ?? parent).clipPath !== "none") continue;
    for (const { 0: text, index } of node.data.matchAll(/[\p{L}\p{M}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + text.length);
      const { left, right, top, bottom, height } = range.getBoundingClientRect();
      const lines = [...range.getClientRects()];
      if (lines.some((line) => line.top > top + line.height / 2)) faults.push(`${text} is split`);
      // A font's box is taller than its ink.
      const ink = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      words.push({ text, parent, ...ink });
    }
  }
  for (const [at, word] of words.entries()) {
    if (word.left < -SLACK || word.right > innerWidth + SLACK) faults.push(`${word.text} is off`);
    let scrolls = false;
    for (let box = word.parent; box !== root.parentElement; box = box.parentElement) {
      const { overflowY, display } = getComputedStyle(box);
      const holds = overflowY !== "visible" || box.matches("button, .player, .prompt, .board");
      scrolls ||= box.matches(".sheet-body, .room > .lists");
      if (!holds || display === "inline") continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const across = word.left < left - SLACK || word.right > right + SLACK;
      const down = !scrolls && (word.top < top - SLACK || word.bottom > bottom + SLACK);
      if (across || down) faults.push(`${word.text} is cut by .${box.className || box.tagName}`);
    }
    for (const other of words.slice(at + 1)) {
      const across = Math.min(word.right, other.right) - Math.max(word.left, other.left);
      const down = Math.min(word.bottom, other.bottom) - Math.max(word.top, other.top);
      if (across > SLACK && down > SLACK) faults.push(`${word.text} overlaps ${other.text}`);
    }
  }
  return faults;
}

export const clippedText = (locator) => locator.evaluate(faultsUnder);

const devtools = new WeakMap();

/** As the browser's own setting does. */
export async function setTextSize(page, px) {
  // Chromium takes this command once in a session, and undoes it when the session ends.
  await devtools.get(page)?.detach();
  devtools.set(page, await page.context().newCDPSession(page));
  await devtools.get(page).send("Page.setFontSizes", { fontSizes: { standard: px } });
  await expect(page.locator("body")).toHaveCSS("font-size", `${px}px`);
}

export async function keepPicture(page, name) {
  const folder = process.env.LAYOUT_PICTURES;
  if (!folder) return;
  await page.locator(".toast").evaluateAll((toasts) => toasts[0]?.style.setProperty("opacity", 0));
  await page.screenshot({ path: `${folder}/${name}.png` });
}
