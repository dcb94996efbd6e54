import type { VNode } from "preact";
import { language } from "../words/catalogue.ts";
import { chooseLanguage, t } from "../words/index.ts";
import { LANGUAGE_NAMES, LANGUAGES } from "../words/languages.ts";
import { Choice } from "./Fields.tsx";
import { toast } from "./Toast.tsx";

export function LanguageChoice(): VNode {
  return (
    <Choice
      label={t.language}
      options={LANGUAGES.map((code) => [code, LANGUAGE_NAMES[code]])}
      value={language.value}
      onChange={(code) => chooseLanguage(code).catch(() => toast(t.couldNotLoad))}
    />
  );
}
