// Whether this person wants to be heard, whatever the device is doing. Anything may end the wish,
// and only a tap that says so begins it. It outlasts the page, and holds for all of a browser's tabs.

import { type ReadonlySignal, signal } from "@preact/signals";
import { DOUBLE_TAP_MS } from "../platform/double-taps.ts";
import { saveChoices, savedChoices } from "./choices.ts";

export class Wish {
  private readonly wanted = signal(false);
  readonly toTalk: ReadonlySignal<boolean> = this.wanted;
  /** The button has only just changed, so a tap on it was meant for what it said before. */
  readonly isTooSoon = signal(false);
  private timer: number | undefined;

  constructor(private readonly code: string) {}

  /** Whether Join voice says "talk". It does the first time, and for someone who was talking. */
  get isRemembered(): boolean {
    const { muted, sameRoom } = savedChoices(this.code);
    return !muted && !sameRoom;
  }

  /** For a tap alone. Says whether it counted. */
  begin(): boolean {
    if (this.isTooSoon.value) return false;
    saveChoices(this.code, { muted: false, sameRoom: false });
    this.wanted.value = true;
    return true;
  }

  end(): void {
    saveChoices(this.code, { muted: true });
    this.wanted.value = false;
  }

  followOtherTabs(): void {
    if (this.wanted.value && !this.isRemembered) this.wanted.value = false;
  }

  noteButtonChanged(): void {
    this.isTooSoon.value = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.isTooSoon.value = false;
    }, DOUBLE_TAP_MS);
  }
}
