import type { VNode } from "preact";
import { onDemand } from "../../platform/on-demand.ts";
import { Button } from "../../ui/Button.tsx";
import { Lazy } from "../../ui/Lazy.tsx";
import { openSheet, Sheet } from "../../ui/Sheet.tsx";
import { loadWithWords, t } from "../../words/index.ts";

const otherPhone = onDemand(() => import("./OtherPhone.tsx"));

export function OtherPhoneButton(): VNode {
  return <Button onClick={() => openSheet(<OtherPhoneSheet />)}>{t("identity.otherPhone")}</Button>;
}

export function openSpareKey(): void {
  openSheet(<SpareKeySheet />);
}

function SpareKeySheet(): VNode {
  return (
    <Sheet title={t("identity.spareKey")}>
      <Lazy load={() => loadWithWords(otherPhone)}>{({ SpareKey }) => <SpareKey />}</Lazy>
    </Sheet>
  );
}

function OtherPhoneSheet(): VNode {
  return (
    <Sheet title={t("identity.otherPhone")}>
      <Lazy load={() => loadWithWords(otherPhone)}>
        {({ OtherPhone }) => <OtherPhone onSpareKey={openSpareKey} />}
      </Lazy>
    </Sheet>
  );
}
