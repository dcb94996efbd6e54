import type { VNode } from "preact";
import { Lazy } from "../../ui/Lazy.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { t } from "../../words/index.ts";
import { loadWords, words } from "../../words/rules.ts";

/** The rules page, over the room, so that reading it costs nobody their place. */
export function RulesSheet(): VNode {
  return (
    <Sheet title={t.howToPlay}>
      <Lazy load={() => Promise.all([import("./Rules.tsx"), loadWords()])}>
        {([{ Rules }]) => <Rules text={words} />}
      </Lazy>
    </Sheet>
  );
}
