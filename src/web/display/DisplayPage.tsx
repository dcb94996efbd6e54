// `/tv/CODE`, and `/tv`, which asks for the code. It loads on demand.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { addStyles } from "../platform/on-demand.ts";
import { useWakeLock } from "../platform/wake-lock.ts";
import { lineTrouble } from "../state/narration.ts";
import { useRoomLookup } from "../state/room-lookup.ts";
import { Button } from "../ui/Button.tsx";
import { CoverPage } from "../ui/CoverPage.tsx";
import { TextForm } from "../ui/Fields.tsx";
import { findRoom } from "../wire/api.ts";
import { isProperCode } from "../wire/links.ts";
import type { Reaction, Refusal } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { Connection } from "./connection.ts";
import crowdStyles from "./crowd.css?inline";
import displayStyles from "./display.css?inline";
import listStyles from "./lists.css?inline";
import { Screen } from "./Screen.tsx";
import stageStyles from "./stage.css?inline";

addStyles(displayStyles + crowdStyles + stageStyles + listStyles);

interface Props {
  code: string;
  /** A cheer's emoji or words. */
  cheerOf: (reaction: Reaction) => string;
}

export function DisplayPage({ code, cheerOf }: Props): VNode {
  if (isProperCode(code)) return <Display code={code} cheerOf={cheerOf} />;
  return <CodeForm typed={code} />;
}

function Display({ code, cheerOf }: Props): VNode {
  const connection = useMemo(() => new Connection(code), [code]);
  const refusal = connection.refusal.value;
  useEffect(() => connection.start(), [connection]);
  useWakeLock(!refusal);
  if (refusal === "no_such_room") return <CodeForm typed={code} />;
  if (refusal) return <Refused reason={refusal} />;
  if (connection.room.table.value) return <Screen connection={connection} cheerOf={cheerOf} />;
  const status = connection.line.status.value;
  return (
    <Cover>
      <p role="status">
        {status === "connecting" || status === "up" ? t("common.loading") : lineTrouble(status)}
      </p>
    </Cover>
  );
}

function Refused({ reason }: { reason: Refusal }): VNode {
  return (
    <Cover>
      <p role="alert">
        {reason === "too_many_tabs" ? t("display.openElsewhere") : t(`refusal.${reason}`)}
      </p>
      <Button onClick={() => location.reload()}>{t("display.connectAgain")}</Button>
    </Cover>
  );
}

/** A code that came in the address, typed with a remote control, is looked up at once. */
function CodeForm({ typed }: { typed: string }): VNode {
  const { follow, busy, problem } = useRoomLookup();
  const show = (text: string): void =>
    follow(findRoom(text.replace(/\/tv\//i, "/r/")), (code) => location.replace(`/tv/${code}`));
  useEffect(() => {
    if (typed) show(typed);
  }, [typed]);
  return (
    <Cover>
      <p>{t("display.about")}</p>
      <TextForm
        primary
        name="code"
        label={t("display.roomCode")}
        initial={typed}
        placeholder="ABCD 1234"
        busy={busy}
        problem={problem}
        onSubmit={show}
      >
        {t("display.show")}
      </TextForm>
    </Cover>
  );
}

function Cover({ children }: { children: ComponentChildren }): VNode {
  return (
    <CoverPage>
      <section class="card">
        <h2>{t("display.title")}</h2>
        {children}
        <a class="button plain" href="/">
          {t("common.home")}
        </a>
      </section>
    </CoverPage>
  );
}
