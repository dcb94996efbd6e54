import type hinglish from "../hi-Latn/host.ts";

export default {
  hostPanel: "Host's panel",
  youAreHost: "You are the host now.",
  isHostNow: (name: string): string => `${name} is the host now.`,
  setting: {
    dots: "Legal-move dots",
    quiet: "Quiet watchers (Chup-chaap dekho)",
    champion_break: "Champion's break",
    relaxed: "More time (Aaram se)",
    locked: "Lock the room",
    everyone_plays: "Everyone plays",
  },
  settingChanged: (setting: string, on: boolean): string => `${setting}: now ${on ? "on" : "off"}.`,
} satisfies typeof hinglish;
