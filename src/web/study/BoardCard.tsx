import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A card over the board. It takes the focus, and hands it to the board when it goes. */
export function BoardCard(props: { label: string; children: ComponentChildren }): VNode {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const board = card.current?.parentElement;
    card.current?.focus({ preventScroll: true });
    return () => board?.querySelector<HTMLElement>(".square[tabindex='0']")?.focus();
  }, []);
  return (
    <section class="board-card" aria-label={props.label} tabindex={-1} ref={card}>
      {props.children}
    </section>
  );
}
