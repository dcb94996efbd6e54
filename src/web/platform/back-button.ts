import { effect, type ReadonlySignal } from "@preact/signals";

const OPEN_STEP = "sheet";

/**
 * Keeps one extra step in the browser's history while something is open over the page, so that a
 * phone's Back button closes that and does not leave the page.
 */
export function closeOnBack(isOpen: ReadonlySignal<boolean>, close: () => void): void {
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
  history.replaceState(null, "");
  effect(() => matchHistory(isOpen.value));
  addEventListener("popstate", () => {
    if (!goingBack) close();
    goingBack = false;
    matchHistory(isOpen.value);
  });
}
