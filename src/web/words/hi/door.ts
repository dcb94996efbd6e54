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
    rate_limited: "बहुत कोशिशें हो गईं। एक मिनट बाद दोबारा आज़माइए।",
    unavailable: "सर्वर में दिक्कत है, या आज की मुफ़्त सीमा पूरी हो गई। थोड़ी देर बाद कोशिश कीजिए।",
    offline: "इंटरनेट नहीं चल रहा। जाँचकर फिर कोशिश कीजिए।",
    no_answer: "सर्वर से जवाब नहीं आया। शायद वह व्यस्त है, या सिग्नल कमज़ोर है। फिर कोशिश कीजिए।",
  },
  noPageTitle: "यह पेज नहीं मिला",
  noPageText: "शायद लिंक अधूरा रह गया।",

  // Getting in
  roomCalled: (code: string): string => `रूम ${code}`,
  whoseRoom: (host: string): string => `${host} का रूम`,
  peopleInside: (count: number): string => `अंदर ${count} ${count > 1 ? "लोग" : "साथी"} हैं`,
  nobodyInside: "अभी अंदर कोई नहीं है",
  chooseFace: "अपना चेहरा चुनें",
  neverPlayed: "पहली बार? एक मिनट में सीखें",
  yourName: "आपका नाम",
  join: "अंदर आइए",
  joining: "जुड़ रहे हैं…",
  noRoomTitle: "यह रूम नहीं मिला",
  noRoomText: `लिंक अधूरा हो सकता है, या रूम ${ROOM_LIFE_MS / DAY_MS} दिन खाली रहकर बंद हो गया। नया लिंक माँगिए, या अपना रूम बनाइए।`,
  removedTitle: "आप अब इस रूम में नहीं हैं",
  lineDown: "कनेक्शन टूट गया। दोबारा जोड़ रहे हैं…",
  serverTrouble: "सर्वर में दिक्कत है या आज की सीमा पूरी। कोशिश जारी है…",
  notSent: "अभी कनेक्शन नहीं है। जुड़ते ही फिर टैप कीजिए।",

  // Getting a place back
  claimTitle: "अपनी जगह वापस लें",
  beenHereHint: "पहले यहाँ आ चुके हैं? वही नाम लिखिए जो तब लिखा था।",
  iAm: (name: string): string => `मैं ही ${name} हूँ`,
  thatIsMe: "हाँ, मैं हूँ",
  claimWaiting: "रूम में पूछ लिया है। हाँ का इंतज़ार है।",
  claimAwaitsAnyone: "अभी कोई नहीं है। जो भी आएगा, उससे पूछ लेंगे।",
  claimAwaitsWitness: "आपको पहचानने वाला कोई आए, तो उससे पूछ लेंगे।",
  stopAsking: "रहने दें",
} satisfies typeof hinglish;
