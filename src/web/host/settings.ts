import type { Settings } from "../wire/types.ts";

/** An object, so that tsc asks for each setting that the protocol gains. */
const IN_PANEL_ORDER = {
  dots: true,
  quiet: true,
  champion_break: true,
  relaxed: true,
  locked: true,
  everyone_plays: true,
} satisfies Record<keyof Settings, true>;

export const SETTINGS = Object.keys(IN_PANEL_ORDER) as (keyof Settings)[];
