import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

/** For what is out of sight at first, so that a slow phone shows the rest sooner. */
export function AfterFirstFrame({ children }: { children: ComponentChildren }): VNode {
  const [isDue, setIsDue] = useState(false);
  useEffect(() => setIsDue(true), []);
  return <>{isDue && children}</>;
}
