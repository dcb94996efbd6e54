export default {
  hostPanel: "Host ki settings",
  youAreHost: "Ab aap host hain.",
  isHostNow: (name: string): string => `Ab ${name} host hain.`,
  setting: {
    dots: "Chaal ke bindu",
    quiet: "Chup-chaap dekho",
    champion_break: "Champion ka aaram",
    relaxed: "Aaram se",
    locked: "Room par taala",
    everyone_plays: "Sab khelo",
  },
  settingChanged: (setting: string, on: boolean): string =>
    `${setting}: ab ${on ? "chalu" : "band"}.`,
};
