// A browser drops a tap whose finger slides some 15 px, or rests for half a second. An unsteady
// hand does both.

/** Within both of these, every browser makes the click itself. */
const STEADY_PX = 8;
const STEADY_MS = 350;
/** A finger that goes further than this, and moves the page, meant to scroll. */
const WOBBLE_PX = 24;
/** A finger that lands this soon after the page moved is only stopping it. */
const GLIDE_MS = 100;

interface Press {
  button: Element;
  start: Touch;
  startedAt: number;
  farthestPx: number;
}

/** Makes a tap of any finger that lands and lifts on one button, and was not scrolling. */
export function acceptUnsteadyTaps(): void {
  let press: Press | null = null;
  let scrolledAt = -Infinity;

  const land = ({ target, touches, timeStamp }: TouchEvent): void => {
    const button = (target as Element).closest("button, .button");
    const start = touches[0];
    const isPress = button && start && touches.length === 1 && timeStamp - scrolledAt > GLIDE_MS;
    press = isPress ? { button, start, startedAt: timeStamp, farthestPx: 0 } : null;
  };
  const slide = ({ changedTouches }: TouchEvent): void => {
    const finger = changedTouches[0];
    if (!press || !finger) return;
    const { screenX, screenY } = press.start;
    const px = Math.hypot(finger.screenX - screenX, finger.screenY - screenY);
    press.farthestPx = Math.max(press.farthestPx, px);
  };
  const lift = (event: TouchEvent): void => {
    slide(event);
    const finger = event.changedTouches[0];
    if (!press || !finger) return;
    const { button, startedAt, farthestPx } = press;
    press = null;
    const wasSteady = farthestPx <= STEADY_PX && event.timeStamp - startedAt <= STEADY_MS;
    const wasScrolling = farthestPx > WOBBLE_PX && scrolledAt > startedAt;
    if (wasSteady || wasScrolling || !isOn(button, finger)) return;
    // The browser might have made a click too. Where this cannot be cancelled, it makes none.
    if (event.cancelable) event.preventDefault();
    click(button, finger);
  };

  const quietly = { capture: true, passive: true };
  addEventListener("scroll", ({ timeStamp }) => (scrolledAt = timeStamp), quietly);
  addEventListener("touchstart", land, quietly);
  addEventListener("touchmove", slide, quietly);
  addEventListener("touchend", lift, { capture: true, passive: false });
}

/** False too if the button has been disabled, or something has come to cover it. */
function isOn(button: Element, { clientX, clientY }: Touch): boolean {
  return (
    !button.matches(":disabled") && button.contains(document.elementFromPoint(clientX, clientY))
  );
}

/** Unlike `button.click()`, this says where the finger was, which `double-taps.ts` needs. */
function click(button: Element, { clientX, clientY }: Touch): void {
  const details = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  button.dispatchEvent(new MouseEvent("click", details));
}
