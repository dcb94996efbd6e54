import type { VNode } from "preact";
import { chooseLanguage } from "../words/choice.ts";
import { language, t } from "../words/index.ts";
import { LANGUAGE_NAMES, LANGUAGES } from "../words/languages.ts";
import { Choice } from "./Fields.tsx";
import { toast } from "./Toast.tsx";

export function LanguageChoice(): VNode {
  return (
    <Choice
      label={t("common.language")}
      options={LANGUAGES.map((code) => [code, LANGUAGE_NAMES[code]])}
      value={language.value}
      onChange={(code) => chooseLanguage(code).catch(() => toast(t("common.couldNotLoad")))}
    />
  );
}
