// Bundles src/web into public/: hashed assets, the HTML, the rules pages and the service worker.
//
// Rolldown bundles the scripts, because it keeps the first load in one file however many parts
// load later. esbuild bundles the stylesheets.

import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import * as esbuild from "esbuild";
import { build, type OutputChunk, type OutputOptions, type Plugin } from "rolldown";
import { parseSync, Visitor } from "rolldown/utils";
import { LANGUAGES, rulesPath } from "../src/web/words/languages.ts";

const BROWSERS = ["chrome90", "safari15"];
/** Both run all of it. Named as browsers, they would have every `?.` written out, for 500 bytes. */
const SYNTAX = "es2021";
const ASSETS = "public/assets";

const hashOf = (content: string | Buffer): string =>
  createHash("sha256").update(content).digest("hex").slice(0, 12);

/** Writes a file under a name made from its content, and returns its address. */
async function writeAsset(name: string, content: string | Buffer): Promise<string> {
  const file = name.replace(".", `-${hashOf(content)}.`);
  await writeFile(`${ASSETS}/${file}`, content);
  return `/assets/${file}`;
}

async function bundleStyles(entry: string): Promise<string> {
  const { outputFiles } = await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: BROWSERS,
    loader: { ".svg": "dataurl" },
    write: false,
  });
  return outputFiles[0]?.text.trim() ?? "";
}

/**
 * Turns `import "./x.css"` into code that adds those rules, so they arrive with the code that needs
 * them. It goes through the CSS object model because the page's policy forbids `<style>`.
 */
const stylesWithTheirCode: Plugin = {
  name: "styles-with-their-code",
  load: {
    filter: { id: /\.css$/ },
    async handler(path) {
      const rule = JSON.stringify(`@media all{${await bundleStyles(path)}}`);
      const code = `const [sheet] = globalThis.document?.styleSheets ?? [];
        sheet?.insertRule(${rule}, sheet.cssRules.length);`;
      return { code, moduleType: "js" };
    },
  },
};

/** `constants` are the values of what the source declares as coming "from the build". */
async function bundle(
  input: string,
  constants: Record<string, unknown>,
  output: OutputOptions,
): Promise<OutputChunk[]> {
  const literals = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const built = await build({
    input,
    write: false,
    plugins: [stylesWithTheirCode],
    transform: { target: SYNTAX, define: Object.fromEntries(literals) },
    optimization: { inlineConst: { mode: "all", pass: 2 } },
    output: { minify: true, comments: false, ...output },
  });
  const chunks = built.output.filter((file) => file.type === "chunk");
  for (const chunk of chunks) forbidSpreadInOptionalCalls(chunk);
  return chunks;
}

/** `a?.(...b, c)` is the one piece of `SYNTAX` that Chrome 90 gets wrong. */
function forbidSpreadInOptionalCalls({ fileName, code }: OutputChunk): void {
  let chains = 0;
  new Visitor({
    ChainExpression: () => chains++,
    "ChainExpression:exit": () => chains--,
    CallExpression({ arguments: given, start, end }) {
      if (chains && given.some(({ type }) => type === "SpreadElement"))
        throw new Error(`Chrome 90 cannot run ${code.slice(start, end)} in ${fileName}`);
    },
  }).visit(parseSync(fileName, code).program);
}

/** One classic script, with nothing that loads later. */
async function bundleScript(input: string, constants: Record<string, unknown>): Promise<string> {
  const [script] = await bundle(input, constants, { format: "iife" });
  return script?.code ?? "";
}

async function writeEngine(): Promise<string> {
  const ENGINE_MODULE = await writeAsset(
    "engine.wasm",
    await readFile("build/engine/engine_bg.wasm"),
  );
  // A classic worker has no `import.meta`, which the bindings name for a default that is not used.
  const constants = { ENGINE_MODULE, "import.meta.url": "" };
  return writeAsset("engine.js", await bundleScript("src/web/study/engine/worker.ts", constants));
}

/** Returns a function that gives the addresses of a source file's script and all that it imports. */
async function writeApp(entry: string): Promise<(source: string) => string[]> {
  const constants = { ENGINE_WORKER: await writeEngine() };
  const chunks = await bundle(entry, constants, { entryFileNames: "[name]-[hash].js" });
  for (const { fileName, code } of chunks) await writeFile(`${ASSETS}/${fileName}`, code);
  return (source) => {
    const own = chunks.find(({ moduleIds }) => moduleIds.includes(resolve(source)));
    if (!own) throw new Error(`${source} is not in the bundle`);
    return [own.fileName, ...own.imports].map((file) => `/assets/${file}`);
  };
}

async function writeHtml(stylesheet: string, headStart: string, scripts: string[]): Promise<void> {
  const [main, ...imports] = scripts;
  const tags = [
    // Not async, which a busy phone puts off until the page's own code has come.
    `<script src="${headStart}"></script>`,
    `<link rel="stylesheet" href="${stylesheet}">`,
    `<script type="module" src="${main}"></script>`,
    ...imports.map((file) => `<link rel="modulepreload" href="${file}">`),
  ];
  const template = await readFile("src/web/app/index.html", "utf8");
  const html = template.replace("<!-- bundle -->", tags.join(""));
  await writeFile("public/index.html", html.replace(/^ +(<!--.*-->\n)?/gm, ""));
}

async function writeRulesPages(): Promise<void> {
  const stylesheet = await writeAsset(
    "rules.css",
    await bundleStyles("src/web/study/rules/page.css"),
  );
  const script = await writeAsset(
    "theme.js",
    await bundleScript("src/web/study/rules/theme.ts", {}),
  );
  const [renderer] = await bundle("src/web/study/rules/pages.tsx", {}, {});
  await writeFile("build/rules-pages.js", renderer?.code ?? "");
  const { rulesPages } = await import(resolve("build/rules-pages.js"));
  await mkdir("public/rules", { recursive: true });
  for (const [path, html] of rulesPages({ stylesheet, script }))
    await writeFile(`public${path}.html`, html);
}

async function writeServiceWorker(first: string[], words: Record<string, string[]>): Promise<void> {
  const all = (await readdir(ASSETS)).map((name) => `/assets/${name}`);
  const id = hashOf((await readFile("public/index.html", "utf8")) + all.join());
  const later = [...all.filter((file) => !first.includes(file)), ...LANGUAGES.map(rulesPath)];
  const laterList = await writeAsset("later.json", JSON.stringify(later));
  const BUILD = { id, first, words, laterList };
  const script = await bundleScript("src/web/platform/offline/service-worker.ts", { BUILD });
  await writeFile("public/sw.js", script);
}

await rm(ASSETS, { recursive: true, force: true });
await mkdir(ASSETS);
const filesOf = await writeApp("src/web/app/main.tsx");
const scripts = filesOf("src/web/app/main.tsx");
const FIRST_WORDS = Object.fromEntries(
  LANGUAGES.map((code) => [
    code,
    filesOf(`src/web/words/${code}/index.ts`).filter((file) => !scripts.includes(file)),
  ]),
);
const headStart = await writeAsset(
  "head-start.js",
  await bundleScript("src/web/app/head-start.ts", { FIRST_WORDS }),
);
const stylesheet = await writeAsset("style.css", await bundleStyles("src/web/app/style.css"));
await writeHtml(stylesheet, headStart, scripts);
await writeRulesPages();
await writeServiceWorker([stylesheet, headStart, ...scripts], FIRST_WORDS);
