import type { VNode } from "preact";
import { onDemand } from "../../platform/on-demand.ts";
import { Lazy } from "../../ui/Lazy.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { loadWithWords, t } from "../../words/index.ts";

const rules = onDemand(() => import("./in-a-sheet.ts"));

/** The rules page, over the room, so that reading it costs nobody their place. */
export function RulesSheet(): VNode {
  return (
    <Sheet title={t("common.howToPlay")}>
      <Lazy load={() => loadWithWords(rules)}>{({ Rules }) => <Rules />}</Lazy>
    </Sheet>
  );
}
