// One sheet at a time slides over the page. `<dialog>` would do, but iOS has it only from 15.4.

import { computed, signal } from "@preact/signals";
import A11yDialog from "a11y-dialog";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words/index.ts";
import { Button, CloseButton } from "./Button.tsx";
import { keepClearOfLastTap } from "./last-tap.ts";

/** `opener` had the focus before the first of a run of sheets, and gets it back after the last. */
const current = signal<{ content: VNode; opener: Element | null } | null>(null);

export const isSheetOpen = computed(() => current.value !== null);

/** Set by a sheet that shows the page's urgent news itself, and so need not be closed for it. */
export const isSheetPinned = signal(false);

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

/** Heads each sheet, with whatever of the page a sheet must not hide. */
export const SheetReminder = createContext<VNode | null>(null);

interface Props {
  title: string;
  /** Takes the whole screen. */
  full?: boolean;
  /** A question stands in the middle of the screen, where no button of the room lies under it. */
  place?: "question";
  children: ComponentChildren;
}

export function Sheet({ title, full, place, children }: Props): VNode {
  const panel = useRef<HTMLDivElement>(null);
  const reminder = useContext(SheetReminder);
  const kinds = [full && "full", place && `as-${place}`, reminder && "over-room"];
  const tool = useContext(FullSheetTool);
  useLayoutEffect(() => holdKeyboard(panel.current as HTMLElement), []);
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
          <CloseButton onClick={closeSheet} />
        </div>
        <div class="sheet-body">{children}</div>
      </div>
    </div>
  );
}

/** Keeps the focus in a sheet, and closes it on Escape. Returns the function that lets go. */
function holdKeyboard(panel: HTMLElement): () => void {
  const opener = current.value?.opener as HTMLElement | null;
  // The library gives the focus back to whatever had it, and would scroll the page to do so.
  panel.focus();
  const dialog = new A11yDialog(panel).show();
  const onKey = ({ key, shiftKey, target }: KeyboardEvent): void => {
    // The library hears no key once the focused button has been disabled or taken away.
    if (key === "Escape") closeSheet();
    // The library goes round to the last stop only from the first, and not from the sheet itself.
    if (key === "Tab" && shiftKey && target === panel) panel.querySelector("button")?.focus();
  };
  addEventListener("keydown", onKey, true);
  return () => {
    removeEventListener("keydown", onKey, true);
    dialog.destroy();
    // The page behind takes focus only once it has been drawn without the sheet.
    queueMicrotask(() => !isSheetOpen.value && opener?.focus({ preventScroll: true }));
  };
}

interface Question {
  title: string;
  text: string;
  /** Goes between the text and the answers. */
  choices?: VNode;
  yes: string;
  danger?: boolean;
  /** Reads signals. The question closes once it is false. */
  stands?: () => boolean;
  onYes: () => void;
}

/** Asks before something that cannot be undone. */
export function confirmFirst(question: Question): void {
  openSheet(<QuestionSheet key={question.title} {...question} />);
}

function QuestionSheet({ title, text, choices, yes, danger, stands, onYes }: Question): VNode {
  const answers = useRef<HTMLDivElement>(null);
  const isMoot = stands?.() === false;
  useLayoutEffect(() => (isMoot ? closeSheet() : undefined), [isMoot]);
  useLayoutEffect(() => keepClearOfLastTap(answers.current as HTMLElement), []);
  const agree = (): void => {
    closeSheet();
    onYes();
  };
  return (
    <Sheet place="question" title={title}>
      <p>{text}</p>
      {choices}
      <div class="row" ref={answers}>
        <Button onClick={closeSheet}>{t("common.notNow")}</Button>
        <Button variant={danger ? "danger" : "primary"} onClick={agree}>
          {yes}
        </Button>
      </div>
    </Sheet>
  );
}
