import type hinglish from "../hi-Latn/common.ts";

export default {
  dateLocale: "hi-IN",

  // Anywhere
  language: "भाषा",
  close: "बंद करें",
  notNow: "रहने दें",
  no: "नहीं",
  ok: "ठीक है",
  loading: "एक पल…",
  couldNotLoad: "यह लोड नहीं हो पाया। अपना इंटरनेट देख लीजिए।",
  reload: "पेज दोबारा खोलें",
  home: "होम",
  showOnTv: "टीवी पर दिखाएँ",
  howToPlay: "कैसे खेलें",
  copy: "कॉपी",
  copied: "कॉपी हो गया!",
  copyByHand: "टेक्स्ट को दबाए रखें, फिर कॉपी चुनें।",
  you: "आप",
  someone: "कोई",
  colour: {
    kaala: "काला",
    safed: "सफ़ेद",
  },
  gotiOf: { kaala: "काली गोटी", safed: "सफ़ेद गोटी" },
  yourFace: "आपका चेहरा",

  // Ways into practice and review, whose own words load with them
  activity: {
    practice: "कंप्यूटर से खेलें",
    together: "एक फ़ोन, दो खिलाड़ी",
    games: "मेरी बाज़ियाँ",
    learn: "झटपट सीखें",
    review: "बाज़ी का रिव्यू",
  },
  whileYouWait: "तब तक…",
  whereItTurned: "बाज़ी कहाँ पलटी?",

  // The menu
  menu: "मेन्यू",
  youAreCalled: (name: string): string => `अब आपका नाम ${name} है।`,
} satisfies typeof hinglish;
