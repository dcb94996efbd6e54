// Runs at build time: the rules as plain pages that need no JavaScript.

import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { loadLaterWords, switchLanguage, t } from "../../words/index.ts";
import { LANGUAGE_NAMES, LANGUAGES, type Language, rulesPath } from "../../words/languages.ts";
import { Rules } from "./Rules.tsx";

interface Files {
  stylesheets: string[];
  script: string;
}

// The build lets this file import only while it is being loaded.
await loadLaterWords();
for (const language of LANGUAGES) await switchLanguage(language);

export async function rulesPages(files: Files): Promise<[path: string, html: string][]> {
  const pages: [string, string][] = [];
  for (const language of LANGUAGES) {
    await switchLanguage(language);
    const html = renderToString(<Page language={language} {...files} />);
    pages.push([rulesPath(language), `<!doctype html>${html}`]);
  }
  return pages;
}

function Page({ language, stylesheets, script }: Files & { language: Language }): VNode {
  const title = t("rules.title");
  return (
    <html lang={language}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Palat Do`}</title>
        <meta name="description" content={t("rules.intro")} />
        <link rel="icon" href="/icon.svg" />
        {stylesheets.map((href) => (
          <link key={href} rel="stylesheet" href={href} />
        ))}
        <script src={script} />
      </head>
      <body>
        <main class="rules-page">
          <nav class="choice languages" aria-label={t("common.language")}>
            {LANGUAGES.map((code) => (
              <a key={code} lang={code} href={rulesPath(code)} aria-current={code === language}>
                {LANGUAGE_NAMES[code]}
              </a>
            ))}
          </nav>
          <div class="row">
            <a class="button primary" href={`/?lang=${language}`}>
              <span>{t("rules.playNow")}</span>
            </a>
          </div>
          <h1>{title}</h1>
          <Rules />
        </main>
      </body>
    </html>
  );
}
