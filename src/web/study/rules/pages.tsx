// Runs at build time: the rules as plain pages that need no JavaScript.

import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import en from "../../words/en/rules.ts";
import hi from "../../words/hi/rules.ts";
import hinglish from "../../words/hi-Latn/rules.ts";
import { LANGUAGE_NAMES, LANGUAGES, type Language, rulesPath } from "../../words/languages.ts";
import type { RulesText } from "../../words/rules-text.ts";
import { Rules } from "./Rules.tsx";

const RULES: Record<Language, RulesText> = { "hi-Latn": hinglish, en, hi };

interface Files {
  stylesheet: string;
  script: string;
}

export function rulesPages(files: Files): [path: string, html: string][] {
  return LANGUAGES.map((language) => [
    rulesPath(language),
    `<!doctype html>${renderToString(<Page language={language} {...files} />)}`,
  ]);
}

function Page({ language, stylesheet, script }: Files & { language: Language }): VNode {
  const { title, intro, playNow } = RULES[language];
  return (
    <html lang={language}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Palat Do`}</title>
        <meta name="description" content={intro} />
        <link rel="icon" href="/icon.svg" />
        <link rel="stylesheet" href={stylesheet} />
        <script src={script} />
      </head>
      <body>
        <main class="rules-page">
          <nav class="row">
            <a class="button primary" href={`/?lang=${language}`}>
              <span>{playNow}</span>
            </a>
            {LANGUAGES.filter((other) => other !== language).map((other) => (
              <a key={other} class="button plain" lang={other} href={rulesPath(other)}>
                {LANGUAGE_NAMES[other]}
              </a>
            ))}
          </nav>
          <h1>{title}</h1>
          <Rules text={RULES[language]} />
        </main>
      </body>
    </html>
  );
}
