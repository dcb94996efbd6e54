// What a person does with a page, in any browser. A driver, from `firefox.ts` or `webkit.ts`, has
// only `visit`, `reload`, `evaluate`, `clickAt`, `type`, `screenshot` and `stop`.

import { expect } from "../support/fixtures.ts";

const OFTEN = { intervals: [50] };

/** Runs in the page. The middle of the last match, once a tap there would reach it. */
function placeToTap({ selector, label }) {
  const labelOf = (element) => element.getAttribute("aria-label") ?? element.textContent.trim();
  const target = [...document.querySelectorAll(selector)].findLast(
    (element) => !label || labelOf(element) === label,
  );
  if (!target || target.disabled) return null;
  // A sheet rises as it opens, and the guards against a double tap are animations too.
  const isHeld = ({ effect, playState }) =>
    playState === "running" && effect.target.contains(target);
  if (document.getAnimations().some(isHeld)) return null;
  target.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = target.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return target.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

/** Runs in the page. Errors are kept in the tab's storage, where they outlast a reload. */
function keepErrors() {
  const keep = (error) => {
    sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\n`;
  };
  addEventListener("error", ({ message }) => keep(message));
  addEventListener("unhandledrejection", ({ reason }) => keep(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => keep(violatedDirective));
}

export class Person {
  constructor(driver) {
    this.driver = driver;
  }

  async visit(address) {
    await this.driver.visit(address);
    await this.driver.evaluate(keepErrors);
  }

  async reload() {
    await this.driver.reload();
    await this.driver.evaluate(keepErrors);
  }

  /** As `expect`, for what `script` returns in the page, which is asked until it passes. */
  expect(script, argument, message) {
    return expect.poll(() => this.driver.evaluate(script, argument), { ...OFTEN, message });
  }

  expectText(selector) {
    const text = (found) => document.querySelector(found)?.textContent ?? "";
    return this.expect(text, selector, `the text of ${selector}`);
  }

  /** Taps once, when the target has been in reach at one place for two looks running. */
  async tap(selector, label) {
    let place = null;
    const isStill = async () => {
      const before = place;
      place = await this.driver.evaluate(placeToTap, { selector, label });
      return place !== null && place.x === before?.x && place.y === before?.y;
    };
    await expect.poll(isStill, { ...OFTEN, message: `${label ?? selector} in reach` }).toBe(true);
    await this.driver.clickAt(place);
  }

  press(label) {
    return this.tap("button, a", label);
  }

  errors() {
    return this.driver.evaluate(() => sessionStorage.errors ?? "");
  }
}
