import type hinglish from "../hi-Latn/host.ts";

export default {
  hostPanel: "होस्ट की सेटिंग",
  youAreHost: "अब आप होस्ट हैं।",
  isHostNow: (name: string): string => `अब ${name} होस्ट हैं।`,
  setting: {
    dots: "चाल के बिंदु",
    quiet: "चुपचाप देखो",
    champion_break: "चैंपियन का आराम",
    relaxed: "आराम से",
    locked: "रूम पर ताला",
    everyone_plays: "सब खेलो",
  },
  settingChanged: (setting: string, on: boolean): string => `${setting}: अब ${on ? "चालू" : "बंद"}।`,
} satisfies typeof hinglish;
