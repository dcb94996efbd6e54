import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LanguageChoice } from "./LanguageChoice.tsx";

/** The game's name, with a goti for its last letter. */
export function Wordmark(): VNode {
  return (
    <span class="wordmark" role="img" aria-label="Palat Do">
      Palat D<i />
    </span>
  );
}

/** A screen outside a room: the game's name, the choice of language, and its own cards. */
export function CoverPage({
  kind = "",
  tagline,
  children,
}: {
  /** A class, for a screen that lays its cards out in its own way. */
  kind?: string;
  tagline?: string;
  children: ComponentChildren;
}): VNode {
  useLayoutEffect(
    () => document.querySelector<HTMLElement>("[data-first-focus=true]")?.focus(),
    [],
  );
  return (
    <main class={`cover ${kind}`}>
      <div class="cover-title">
        <div class="parade" aria-hidden="true">
          {["kaala", "safed", "safed", "safed", "kaala"].map((colour, index) => (
            <span key={index} class={`goti ${colour}`}>
              {colour === "safed" && <i class="old-side" />}
            </span>
          ))}
        </div>
        <h1>
          <Wordmark />
        </h1>
        {tagline && <p>{tagline}</p>}
        <LanguageChoice />
      </div>
      <div class="cover-body">{children}</div>
    </main>
  );
}
