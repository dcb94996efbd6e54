/** Safari ends a composition before it reports the key that ended it, but marks that key so. */
const KEYBOARDS_OWN_KEY = 229;

/**
 * While a keyboard composes a word, as in Hindi, Escape, Tab and the arrows are its own. This keeps
 * them from every other listener, a library's too, so call it before any is added.
 */
export function leaveKeysToComposingKeyboard(): void {
  const hold = (event: KeyboardEvent): void => {
    if (event.isComposing || event.keyCode === KEYBOARDS_OWN_KEY) event.stopImmediatePropagation();
  };
  addEventListener("keydown", hold, true);
}
