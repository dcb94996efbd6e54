// How many pixels a canvas needs to look sharp, as the screen and the zoom change.

/** A pinch adds pixels only up to here, since a phone may have no memory for more. */
const MOST_PINCHED_PIXELS = 2048;
const LOOK_AT_DENSITY_EVERY_MS = 500;

/** Along one side of a canvas. */
export function pixelsFor(canvas: HTMLCanvasElement): number {
  const unpinched = Math.round(canvas.clientWidth * devicePixelRatio);
  // In whole steps, so that a pinch does not redraw the board on every frame.
  const pinch = Math.round(window.visualViewport?.scale ?? 1);
  return Math.max(unpinched, Math.min(unpinched * pinch, MOST_PINCHED_PIXELS));
}

/** Calls back when `pixelsFor` may have changed. Returns the function that stops it. */
export function followPixels(canvas: HTMLCanvasElement, changed: () => void): () => void {
  const sizes = new ResizeObserver(changed);
  sizes.observe(canvas);
  window.visualViewport?.addEventListener("resize", changed);

  // A window that moves to another screen keeps its size, and no event says so in every browser.
  let density = devicePixelRatio;
  const looking = setInterval(() => {
    if (density !== devicePixelRatio) changed();
    density = devicePixelRatio;
  }, LOOK_AT_DENSITY_EVERY_MS);

  return () => {
    sizes.disconnect();
    window.visualViewport?.removeEventListener("resize", changed);
    clearInterval(looking);
  };
}
