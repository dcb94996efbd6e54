import type { VNode } from "preact";
import { chooseLanguage } from "../words/choice.ts";
import { language, t } from "../words/index.ts";
import { LANGUAGE_NAMES, LANGUAGES, type Language } from "../words/languages.ts";
import { toast } from "./Toast.tsx";

const choose = (code: Language): Promise<void> =>
  chooseLanguage(code).catch(() => toast(t("common.couldNotLoad")));

/** Every language is in view in its own script, for someone who cannot read the one on show. */
export function LanguageChoice(): VNode {
  return (
    <fieldset class="choice languages" aria-label={t("common.language")}>
      {LANGUAGES.map((code) => (
        <button
          key={code}
          type="button"
          lang={code}
          aria-pressed={code === language.value}
          onClick={() => choose(code)}
        >
          {LANGUAGE_NAMES[code]}
        </button>
      ))}
    </fieldset>
  );
}
