// One sheet at a time slides over the page. `<dialog>` would do, but iOS has it only from 15.4.

import { computed, signal } from "@preact/signals";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words/index.ts";
import { Button } from "./Button.tsx";

/** `opener` had the focus before the first of a run of sheets, and gets it back after the last. */
const current = signal<{ content: VNode; opener: Element | null } | null>(null);

export const isSheetOpen = computed(() => current.value !== null);

/** The open sheet has its own Ready button, so a call to the table leaves it open. */
export const sheetOffersReady = signal(false);

/** Replaces any sheet that is open. */
export function openSheet(content: VNode): void {
  current.value = { content, opener: current.value?.opener ?? document.activeElement };
}

export function closeSheet(): void {
  current.value = null;
}

/** Where the open sheet is drawn. */
export function SheetOutlet(): VNode | null {
  return current.value?.content ?? null;
}

/** A control that must stay in reach when a sheet takes the whole screen. */
export const FullSheetTool = createContext<VNode | null>(null);

/** In a room: heads each sheet, with what it must not hide. */
export const SheetReminder = createContext<VNode | null>(null);

interface Props {
  title: string;
  /** Takes the whole screen. */
  full?: boolean;
  /**
   * A question stands clear of other sheets, and an aside of the room's buttons, so that a second
   * tap on whatever opened one finds no button under it.
   */
  place?: "question" | "aside";
  children: ComponentChildren;
}

export function Sheet({ title, full, place, children }: Props): VNode {
  const panel = useRef<HTMLDivElement>(null);
  const reminder = useContext(SheetReminder);
  const kinds = [full && "full", place && `as-${place}`, reminder && "over-room"];
  const tool = useContext(FullSheetTool);
  useLayoutEffect(() => {
    const opener = current.value?.opener as HTMLElement | null;
    panel.current?.focus();
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Escape") closeSheet();
      if (event.key === "Tab" && panel.current) keepFocusInside(panel.current, event);
    };
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("keydown", onKey);
      // The page behind takes focus only once it has been drawn without the sheet.
      queueMicrotask(() => !isSheetOpen.value && opener?.focus({ preventScroll: true }));
    };
  }, []);
  return (
    <div class={`sheet-layer ${kinds.filter(Boolean).join(" ")}`}>
      <div class="backdrop" aria-hidden="true" onClick={closeSheet} />
      <div
        class="sheet"
        role="dialog"
        aria-modal="true"
        aria-label={title}
        tabindex={-1}
        ref={panel}
      >
        {!full && reminder}
        <div class="sheet-head">
          <h2 class="grow">{title}</h2>
          {full && tool}
          <Button variant="quiet" icon="close" label={t.close} onClick={closeSheet} />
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
  const [lastStop, wrapTo] = event.shiftKey ? [stops[0], stops.pop()] : [stops.pop(), stops[0]];
  const active = document.activeElement;
  if (active === lastStop || !panel.contains(active) || (event.shiftKey && active === panel)) {
    event.preventDefault();
    wrapTo?.focus();
  }
}

interface Question {
  title: string;
  text: string;
  /** Goes between the text and the answers. */
  choices?: VNode;
  yes: string;
  danger?: boolean;
  onYes: () => void;
}

/** Asks before something that cannot be undone. */
export function confirmFirst({ title, text, choices, yes, danger, onYes }: Question): void {
  const agree = (): void => {
    closeSheet();
    onYes();
  };
  openSheet(
    <Sheet place="question" key={title} title={title}>
      <p>{text}</p>
      {choices}
      <div class="row">
        <Button onClick={closeSheet}>{t.notNow}</Button>
        <Button variant={danger ? "danger" : "primary"} onClick={agree}>
          {yes}
        </Button>
      </div>
    </Sheet>,
  );
}
