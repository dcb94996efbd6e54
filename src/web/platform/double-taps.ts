/** Slow double taps are up to about this far apart. `.tap-shield` lasts as long. */
export const DOUBLE_TAP_MS = 1000;

/**
 * When a tap takes its own button away or covers it, shields that spot for a moment, so that a
 * second tap cannot hit whatever is there now. A button that stays can be tapped as fast as ever.
 */
export function shieldDoubleTaps(): void {
  const watch = ({ target, clientX, clientY, detail }: MouseEvent): void => {
    const button = (target as Element).closest(".button, .backdrop, .gallery");
    // A key's click has no `detail`.
    if (!button || !detail) return;
    const changes = new MutationObserver(() => {
      if (button.isConnected && !button.closest("[inert]")) return;
      changes.disconnect();
      const shield = document.createElement("div");
      shield.className = "tap-shield";
      Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
      shield.onanimationend = () => shield.remove();
      document.body.append(shield);
    });
    changes.observe(document.body, { childList: true, subtree: true });
    setTimeout(() => changes.disconnect(), DOUBLE_TAP_MS);
  };
  addEventListener("click", watch, true);
}
