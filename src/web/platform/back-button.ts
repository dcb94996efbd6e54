import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";

const OPEN_STEP = "sheet";

const guard = signal<(() => void) | null>(null);

/** With nothing open, Back calls `ask` instead of leaving. Returns the function that stops it. */
export function guardBack(ask: () => void): () => void {
  guard.value = ask;
  return () => {
    guard.value = null;
  };
}

/**
 * Keeps one extra step in the browser's history while something is open over the page, so that a
 * phone's Back button closes that and does not leave the page.
 */
export function closeOnBack(isOpen: ReadonlySignal<boolean>, close: () => void): void {
  const isCaught = computed(() => isOpen.value || guard.value !== null);
  // `history.back()` takes a moment, in which something else may open.
  let goingBack = false;
  const matchHistory = (open: boolean): void => {
    const stepTaken = history.state === OPEN_STEP;
    if (goingBack || stepTaken === open) return;
    goingBack = stepTaken;
    if (stepTaken) history.back();
    else history.pushState(OPEN_STEP, "");
  };

  history.scrollRestoration = "manual";
  // A reload keeps the step, but not what was open.
  if (history.state === OPEN_STEP) history.replaceState(null, "");
  effect(() => matchHistory(isCaught.value));
  addEventListener("popstate", () => {
    if (!goingBack) (isOpen.value ? close : guard.value)?.();
    goingBack = false;
    matchHistory(isCaught.value);
  });
}
