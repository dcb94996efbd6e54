import { LOSS_POINTS, MOVE_MS, RELAXED_FACTOR, WINS_BEFORE_BREAK } from "../../wire/limits.ts";
import type hinglish from "../hi-Latn/sheets.ts";
import { SECOND_MS } from "../units.ts";

export default {
  // Anywhere
  share: "शेयर करें",

  // More
  leaveQueue: "लाइन छोड़ें",
  standUp: "सीट छोड़ें",
  standUpTitle: "सीट छोड़ दें?",
  standUpText: "दोबारा खेलने के लिए लाइन में लगना होगा।",
  standUpYes: "हाँ, छोड़ें",
  offerDraw: "ड्रॉ ऑफ़र करें",
  offerTitle: "ड्रॉ ऑफ़र करें?",
  offerYes: "हाँ, ऑफ़र करें",
  resign: "हार मानें",
  resignTitle: "हार मान लें?",
  resignText: `बाज़ी यहीं खत्म होगी और आपको ${LOSS_POINTS} अंक मिलेंगे।`,
  resignYes: "हाँ, हार मानी",
  lastResult: "पिछला नतीजा",
  clockRuns: "इस बीच घड़ी चलती रहेगी।",
  stayAndWatch: "बिना खेले भी आप देख सकते हैं और दाद दे सकते हैं।",

  // A result
  pointsForWin: "जीत के",
  pointsForDraw: "बराबरी के",
  pointsForPlaying: "खेलने के",
  bigWin: "पलट दिया पूरा",
  wipeout: "सफ़ाया",
  takesBreak: (wins: number): string => `लगातार ${wins} जीत! अब चैंपियन का आराम।`,

  // A person
  claimHint: "यह आप ही हैं, दूसरे फ़ोन या ब्राउज़र से? अपनी जगह और अंक वापस माँगिए।",

  // Inviting
  inviteTitle: "मंडली को बुलाएँ",
  roomLink: "रूम का लिंक",
  roomName: "रूम का नाम",
  roomNameExample: "नानी का घर",
  save: "रखें",
  qrLabel: "रूम का QR कोड",
  orSayCode: "स्कैन कराइए, या कोड बोल दीजिए",

  // Past games and the picture of the standings
  gameNumber: (game: number): string => `बाज़ी ${game}`,
  standingsTitle: "मंडली का स्कोर",
  savePicture: "फ़ोटो सेव करें",

  // The menu
  rename: "बदलें",
  sound: "आवाज़ और कंपन",
  showReactions: "सबके रिएक्शन दिखाएँ",
  tapTwice: "दो टैप में चाल",
  tapTwiceHint: "पहले टैप से देखें, दूसरे से चलें।",
  theme: "थीम",
  themes: {
    auto: "फ़ोन जैसा",
    light: "दिन",
    dark: "रात",
  },
  leaveRoom: "रूम छोड़ें",
  leaveTitle: "रूम छोड़ दें?",
  leaveText: "आपके अंक यहीं रहेंगे। इसी लिंक से कभी भी लौट आइए।",
  leaveInGame: "आपकी बाज़ी चल रही है। अभी जाने का मतलब हार मानना है।",
  leaveYes: "हाँ, छोड़ें",

  // The host
  standingIn: "होस्ट के लौटने तक रूम आप सँभाल रहे हैं।",
  settingHint: {
    dots: "सबको दिखता है कि कहाँ चल सकते हैं।",
    quiet: "बाज़ी के दौरान देखने वालों की आवाज़ और रिएक्शन बंद।",
    champion_break: `लगातार ${WINS_BEFORE_BREAK} जीत के बाद दूसरों को मौका।`,
    relaxed: `नए खिलाड़ियों के लिए हर चाल के ${(MOVE_MS * RELAXED_FACTOR) / SECOND_MS} सेकंड।`,
    locked: "कोई नया अंदर नहीं आ सकता।",
    everyone_plays: "लाइन के सब लोगों की जोड़ी बनती है, और हर जोड़ी का अपना बोर्ड होता है।",
  },

  // The big screen
  openOnTv: "यह लिंक टीवी या लैपटॉप के ब्राउज़र में खोलिए। सब वहाँ देखेंगे, और खेलेंगे अपने फ़ोन से।",
  displayLink: "बड़ी स्क्रीन का लिंक",
  openDisplayHere: "यहीं खोलें",
  closeDisplays: (count: number): string => `बड़ी स्क्रीन बंद करें (${count})`,
  closeDisplaysText: "बंद हुई स्क्रीन अपने आप वापस नहीं जुड़ेगी।",
  closeDisplaysYes: "हाँ, बंद करें",
} satisfies typeof hinglish;
