import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../words/index.ts";
import { Button } from "./Button.tsx";
import { toast } from "./Toast.tsx";
import "./copy-field.css";

export function CopyField({ label, text }: { label: string; text: string }): VNode {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const Field = text.includes("\n") ? "textarea" : "input";
  // `navigator.clipboard` is missing over plain HTTP and in chat apps' browsers.
  const copy = (): void => {
    field.current?.select();
    toast(document.execCommand("copy") ? t("common.copied") : t("common.copyByHand"));
  };
  return (
    <div class="copy-field">
      <Field ref={field} readonly aria-label={label} value={text} />
      <Button icon="copy" onClick={copy}>
        {t("common.copy")}
      </Button>
    </div>
  );
}
