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

export function Loading(): VNode {
  return <p class="loading">{t("common.loading")}</p>;
}

/** Draws something that must first be loaded or worked out, and says so if that fails. */
export function Lazy<T>({ load, children }: Props<T>): VNode {
  const [state, setState] = useState<{ loaded: T } | "loading" | "failed">("loading");
  useEffect(() => {
    load().then(
      (loaded) => setState({ loaded }),
      () => setState("failed"),
    );
  }, []);
  if (state === "loading") return <Loading />;
  if (state !== "failed") return <>{children(state.loaded)}</>;
  return (
    <div class="loading" role="alert">
      <p>{t("common.couldNotLoad")}</p>
      <Button onClick={() => location.reload()}>{t("common.reload")}</Button>
    </div>
  );
}

/**
 * For code that could not be loaded. After an update only a reload helps, as the old files are
 * gone.
 */
export function offerReload(title: string): undefined {
  confirmFirst({
    title,
    text: t("common.couldNotLoad"),
    yes: t("common.reload"),
    onYes: () => location.reload(),
  });
}
