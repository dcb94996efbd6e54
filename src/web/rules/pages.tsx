// Runs at build time: the rules as plain pages that need no JavaScript.

import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { ALL_LANGUAGES, LANGUAGES, type Language } from "../i18n/index.ts";
import { rulesPath } from "./path.ts";
import { RULES, Rules } from "./Rules.tsx";

export function rulesPages(stylesheet: string): [path: string, html: string][] {
  return ALL_LANGUAGES.map((language) => [
    rulesPath(language),
    `<!doctype html>${renderToString(<Page language={language} stylesheet={stylesheet} />)}`,
  ]);
}

function Page({ language, stylesheet }: { language: Language; stylesheet: string }): VNode {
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
      </head>
      <body>
        <main class="rules-page">
          <nav class="row">
            <a class="button primary" href={`/?lang=${language}`}>
              <span>{playNow}</span>
            </a>
            {ALL_LANGUAGES.filter((other) => other !== language).map((other) => (
              <a key={other} class="button plain" lang={other} href={rulesPath(other)}>
                {LANGUAGES[other].label}
              </a>
            ))}
          </nav>
          <h1>{title}</h1>
          <Rules language={language} />
        </main>
      </body>
    </html>
  );
}
