// The owner's settings, which are laid over the package's wrangler.toml at every run. So an update
// brings its own bindings, and keeps the owner's name, variables and domain.

import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse, stringify } from "smol-toml";
import { inPackage } from "./package.js";
import { optionsIn } from "./wrangler.js";

const SETTINGS = "palat-do.toml";
const SETTABLE = ["name", "account_id", "routes", "vars"];

/** Wrangler keeps `.wrangler` and looks for `.dev.vars` beside its configuration. */
const COMBINED = ".palat-do.generated.toml";

/** @type {(path: string) => Record<string, any>} */
function readToml(path) {
  try {
    return parse(new TextDecoder().decode(readFileSync(path)));
  } catch (/** @type {any} */ error) {
    throw new Error(`${resolve(path)} cannot be read. ${error.message}`);
  }
}

function readSettings() {
  if (!existsSync(SETTINGS)) {
    copyFileSync(new URL("first-settings.toml", import.meta.url), SETTINGS);
    console.error(`▸ Made ${resolve(SETTINGS)} for your settings. It needs no changes.`);
  }
  const settings = readToml(SETTINGS);
  const stray = Object.keys(settings).find((key) => !SETTABLE.includes(key));
  if (stray) {
    const allowed = "It takes name, account_id and routes, and variables under [vars].";
    throw new Error(`${SETTINGS} cannot set ${stray}. ${allowed}`);
  }
  // In TOML, a line added at the end of the file belongs to the last heading.
  const misplaced = SETTABLE.find((key) => settings.vars?.[key] !== undefined);
  if (misplaced) throw new Error(`In ${SETTINGS}, ${misplaced} must come before [vars].`);
  return settings;
}

/**
 * Wrangler's arguments, with the configuration for this folder unless they choose another.
 * @param {string[]} args
 */
export function withSettings(args) {
  const { config, cwd } = optionsIn(args);
  if (config || cwd) return args;
  const [packaged, settings] = [readToml(inPackage("wrangler.toml")), readSettings()];
  const combined = {
    ...packaged,
    ...settings,
    main: inPackage(packaged.main),
    assets: { ...packaged.assets, directory: inPackage(packaged.assets.directory) },
    vars: { ...packaged.vars, ...settings.vars },
  };
  const notice = `# Written again at every run. Make your changes in ${SETTINGS}.`;
  writeFileSync(COMBINED, `${notice}\n${stringify(combined)}`);
  return [`--config=${resolve(COMBINED)}`, ...args];
}
