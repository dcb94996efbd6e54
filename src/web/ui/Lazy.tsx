import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../words/index.ts";
import { Button } from "./Button.tsx";
import { confirmFirst } from "./Sheet.tsx";

interface Props<T> {
  /** Called once, on first drawing. */
  load: () => Promise<T>;
  children: (loaded: T) => ComponentChildren;
}

/** Draws something whose code is fetched only when it is wanted. */
export function Lazy<T>({ load, children }: Props<T>): VNode {
  const [state, setState] = useState<{ loaded: T } | "loading" | "failed">("loading");
  useEffect(() => {
    load().then(
      (loaded) => setState({ loaded }),
      () => setState("failed"),
    );
  }, []);
  if (state === "loading") return <p class="loading">{t.loading}</p>;
  if (state !== "failed") return <>{children(state.loaded)}</>;
  return (
    <div class="loading" role="alert">
      <p>{t.couldNotLoad}</p>
      <Button onClick={() => location.reload()}>{t.reload}</Button>
    </div>
  );
}

/**
 * For code that failed to load. Only a reload helps: a browser remembers a failed import, and an
 * update removes the old files.
 */
export function offerReload(title: string): undefined {
  confirmFirst({ title, text: t.couldNotLoad, yes: t.reload, onYes: () => location.reload() });
}
