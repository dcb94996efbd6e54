import { CODE_LENGTH, ROOM_LIFE_MS } from "../../wire/limits.ts";
import type hinglish from "../hi-Latn/door.ts";
import { DAY_MS } from "../units.ts";

export default {
  // Home
  tagline: "अपनी मंडली के साथ रिवर्सी। दो खेलें, बाकी मज़े लें!",
  makeRoom: "नया रूम बनाएँ",
  haveACode: "रूम का कोड है?",
  go: "चलें",
  yourRooms: "आपके रूम",
  noLogin: "बिल्कुल मुफ़्त। न लॉगिन, न इंस्टॉल, न विज्ञापन।",
  trouble: {
    bad_code: `कोड में ${CODE_LENGTH} अंग्रेज़ी अक्षर या अंक होते हैं (U नहीं होता), जैसे 7K3M Q9XD।`,
    no_such_room: "इस कोड का कोई रूम नहीं मिला। एक बार कोड जाँच लीजिए।",
    rate_limited: "बहुत कोशिशें हो गईं। एक मिनट बाद फिर कीजिए।",
    unavailable: "सर्वर में दिक्कत है, या आज की मुफ़्त सीमा पूरी हो गई। थोड़ी देर बाद फिर कीजिए।",
    offline: "इंटरनेट नहीं मिल रहा। जाँचकर फिर कीजिए।",
  },
  noPageTitle: "यह पेज नहीं मिला",
  noPageText: "शायद लिंक अधूरा रह गया।",

  // Getting in
  invitedTo: (code: string): string => `रूम ${code} में आपका स्वागत है!`,
  yourName: "आपका नाम",
  join: "अंदर आएँ",
  joining: "जुड़ रहे हैं…",
  noRoomTitle: "यह रूम नहीं मिला",
  noRoomText: `लिंक अधूरा हो सकता है, या रूम ${ROOM_LIFE_MS / DAY_MS} दिन खाली रहकर बंद हो गया। नया लिंक माँगिए, या अपना रूम बनाइए।`,
  removedTitle: "आप अब इस रूम में नहीं हैं",
  lineDown: "इंटरनेट रुक गया। दोबारा जोड़ रहे हैं…",
  serverTrouble: "सर्वर में दिक्कत है या आज की सीमा पूरी। कोशिश जारी है…",
  notSent: "अभी इंटरनेट नहीं है। जुड़ते ही फिर टैप कीजिए।",

  // Getting a place back
  claimTitle: "अपनी जगह वापस लें",
  beenHereHint: "पहले यहाँ आ चुके हैं? वही नाम लिखिए जो तब लिखा था।",
  iAm: (name: string): string => `मैं ही ${name} हूँ`,
  areYou: (name: string, points: number): string =>
    `${name} नाम से कोई पहले यहाँ था (${points} अंक)। क्या वह आप हैं?`,
  thatIsMe: "हाँ, यह मैं हूँ",
  claimWaiting: "रूम में पूछ लिया है। हाँ होते ही आपकी जगह वापस मिल जाएगी।",
  claimNoApprover: "अभी आपको पहचानने वाला कोई यहाँ नहीं है। उनके आते ही पूछेंगे।",
  claimQuestion: (asker: string, earlier: string): string =>
    `${asker} ने नए ब्राउज़र से ${earlier} की जगह और अंक माँगे हैं। क्या ये वही हैं?`,
  claimApprove: "हाँ, वही हैं",
} satisfies typeof hinglish;
