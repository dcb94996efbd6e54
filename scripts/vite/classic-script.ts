import { basename } from "node:path";
import { build, type Rolldown } from "vite";

/**
 * Adds `source` to the build as a script that runs before the page is drawn, and returns its
 * address. Vite itself bundles only modules, which wait for the whole document.
 */
export async function emitClassicScript(
  plugin: Rolldown.PluginContext,
  source: string,
): Promise<string> {
  const { output } = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: {
      target: plugin.environment.config.build.target,
      write: false,
      rolldownOptions: { input: source, output: { format: "iife" } },
    },
  })) as Rolldown.RolldownOutput;
  const name = `${basename(source, ".ts")}.js`;
  return `/${plugin.getFileName(plugin.emitFile({ type: "asset", name, source: output[0].code }))}`;
}
