// One sheet at a time slides over the page. `<dialog>` would do, but iOS has it only from 15.4.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { Store } from "../lib/store.ts";
import { Button } from "./Button.tsx";

/** Draws the open sheet. */
export const sheet = new Store<(() => VNode) | null>(null);

let opener: Element | null = null;

/** `history.back()` takes a moment, in which another sheet may open. */
let goingBack = false;

export function openSheet(draw: () => VNode): void {
  if (!sheet.value) opener = document.activeElement;
  sheet.set(draw);
  matchHistory();
}

export function closeSheet(): void {
  sheet.set(null);
  matchHistory();
}

/** An open sheet is a step in the history, so that a phone's Back closes it and keeps the room. */
function matchHistory(): void {
  const stepTaken = history.state === "sheet";
  if (goingBack || stepTaken === (sheet.value !== null)) return;
  goingBack = stepTaken;
  if (stepTaken) history.back();
  else history.pushState("sheet", "");
}

export function closeSheetsOnBack(): void {
  history.scrollRestoration = "manual";
  // A reload keeps the step, but not the sheet.
  history.replaceState(null, "");
  addEventListener("popstate", () => {
    if (!goingBack) sheet.set(null);
    goingBack = false;
    matchHistory();
  });
}

interface Props {
  title: string;
  /** Takes the whole screen. */
  full?: boolean;
  /** Stands beside the close button. */
  tool?: VNode;
  children: ComponentChildren;
}

export function Sheet({ title, full, tool, children }: Props): VNode {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    panel.current?.focus();
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Escape") closeSheet();
      if (event.key === "Tab" && panel.current) keepFocusInside(panel.current, event);
    };
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("keydown", onKey);
      // The page behind takes focus only once it has been drawn without the sheet.
      queueMicrotask(
        () => !sheet.value && (opener as HTMLElement | null)?.focus({ preventScroll: true }),
      );
    };
  }, []);
  return (
    <div class={`sheet-layer ${full ? "full" : ""}`}>
      <div class="backdrop" aria-hidden="true" onClick={closeSheet} />
      <div
        class="sheet"
        role="dialog"
        aria-modal="true"
        aria-label={title}
        tabindex={-1}
        ref={panel}
      >
        <div class="sheet-head">
          <h2 class="grow">{title}</h2>
          {tool}
          <Button look="quiet" icon="close" label={t.close} onClick={closeSheet} />
        </div>
        <div class="sheet-body">{children}</div>
      </div>
    </div>
  );
}

function keepFocusInside(panel: HTMLElement, event: KeyboardEvent): void {
  const stops = [...panel.querySelectorAll<HTMLElement>("a,button,input,textarea,summary")].filter(
    (element) => element.tabIndex >= 0 && !element.matches(":disabled"),
  );
  const [edge, across] = event.shiftKey ? [stops[0], stops.pop()] : [stops.pop(), stops[0]];
  const active = document.activeElement;
  if (active === edge || !panel.contains(active) || (event.shiftKey && active === panel)) {
    event.preventDefault();
    across?.focus();
  }
}

interface Question {
  title: string;
  text: string;
  yes: string;
  danger?: boolean;
  onYes: () => void;
}

/** Asks before something that cannot be undone. */
export function confirmFirst({ title, text, yes, danger, onYes }: Question): void {
  const agree = (): void => {
    closeSheet();
    onYes();
  };
  openSheet(() => (
    <Sheet key={title} title={title}>
      <p>{text}</p>
      <div class="row">
        <Button onClick={closeSheet}>{t.notNow}</Button>
        <Button look={danger ? "danger" : "primary"} onClick={agree}>
          {yes}
        </Button>
      </div>
    </Sheet>
  ));
}
