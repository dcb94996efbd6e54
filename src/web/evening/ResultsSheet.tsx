import type { VNode } from "preact";
import { onDemand } from "../platform/on-demand.ts";
import { useRoom } from "../state/context.ts";
import { CopyField } from "../ui/CopyField.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import type { Podium } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { resultsTable, resultsText } from "./results.ts";

const spreadsheet = onDemand(() => import("./spreadsheet.ts"));

export function ResultsSheet({ podium }: { podium: Podium }): VNode {
  const { name } = useRoom().details.value;
  const makeFile = async (): Promise<string> => {
    const csv = (await spreadsheet.load()).asCsv(resultsTable(podium));
    return URL.createObjectURL(new Blob([csv], { type: "text/csv;charset=utf-8" }));
  };
  return (
    <Sheet title={t("results.title")}>
      <CopyField label={t("results.title")} text={resultsText(podium, name)} />
      <Lazy load={makeFile}>
        {(url) => (
          <a class="button plain" href={url} download="palat-do-results.csv">
            {t("results.save")}
          </a>
        )}
      </Lazy>
    </Sheet>
  );
}
