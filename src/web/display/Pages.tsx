import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../words/index.ts";

const TURN_PAGE_MS = 8000;
/** Widths are rounded, so a list that just fits may seem to be this much of a page over. */
const ROUNDING = 0.02;

/** How many times a page has been due to turn. */
export function usePageTurns(): number {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((before) => before + 1), TURN_PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return turns;
}

/**
 * Holds a list whose rows run down in columns, and on past its right edge. The browser decides what
 * fits, so a long name can take two lines.
 */
export function Pages({ children }: { children: ComponentChildren }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [pages, setPages] = useState(1);
  const page = usePageTurns() % pages;
  useLayoutEffect(() => {
    const box = frame.current as HTMLElement;
    const { width } = box.getBoundingClientRect();
    setPages(Math.max(1, Math.ceil(box.scrollWidth / Math.max(1, width) - ROUNDING)));
    box.scrollLeft = page * width;
  });
  return (
    <div class="tv-pages">
      <div ref={frame}>{children}</div>
      <p>{pages > 1 && t("display.page", { page: page + 1, pages })}</p>
    </div>
  );
}
