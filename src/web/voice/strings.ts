import { type Language, language } from "../i18n/index.ts";

const hinglish = {
  voice: "Voice",
  status: {
    waiting: "Intezaar",
    connecting: "Jud rahe…",
    connected: "Jud gaye",
    failed: "Nahi juda",
  },
  waitingHint: "Abhi baat karne ko koi nahi. Kisi ka mic chalu hote hi awaaz aayegi.",
  failedHint: "Kisi se awaaz nahi jud paayi. Wi-Fi ya mobile data badal kar dekhiye.",
  retry: "Phir koshish karein",
  mute: "Mute karein",
  turnOn: { live: "Mic kholein", asking: "Mic…", none: "Mic kholein", lost: "Mic jodein" },
  tapToHear: "Tap karke sunein",
  soundOn: "Awaaz kholein",
  leave: "Voice chhodein",
  sameRoom: "Hum ek hi kamre mein hain",
  sameRoomHint: "Is phone ka mic aur speaker band, taaki seeti na baje.",
  silence: "Mere liye chup",
  silenceHint: "Sirf aapko inki awaaz nahi aayegi. Inhein pata nahi chalega.",
  muteForAll: "Sabke liye mute karein",
  onlyTheyUnmute: "Mic band hai. Wahi khol sakte hain.",
  member: {
    micOn: "Mic chalu",
    micOff: "Mic band",
    mutedByHost: "Host ne mute kiya",
    silenced: "Aapke liye chup",
  },
  listenOnly: "Mic nahi mila, par aap sun sakte hain. Bolna ho to browser mein mic allow kijiye.",
  hostMutedYou: "Host ne aapka mic band kiya. Bolna ho to phir khol lijiye.",
  hushed: "Chup-chaap dekho: baazi khatam hone tak aapki awaaz kisi ko nahi jaayegi.",
  heardAgain: "Ab sab aapko phir sun sakte hain.",
  ended: {
    other_tab: "Voice ab aapke doosre tab mein chal raha hai.",
    gave_way: "Voice bhara tha, to aapki jagah ek khiladi ko mili. Aap dekhte rahiye!",
  },
  unsupported: "Is browser mein voice nahi chalta. Link ko Chrome ya Safari mein kholiye.",
  notRecorded: "Awaaz kahin record nahi hoti.",
};

type Words = typeof hinglish;

const english: Words = {
  voice: "Voice",
  status: {
    waiting: "Waiting",
    connecting: "Connecting",
    connected: "Connected",
    failed: "Can’t connect",
  },
  waitingHint: "Nobody to talk with yet. You will hear whoever turns on a mic.",
  failedHint: "Voice could not connect to someone. Try switching between Wi-Fi and mobile data.",
  retry: "Try again",
  mute: "Mute",
  turnOn: { live: "Unmute", asking: "Mic…", none: "Use mic", lost: "Fix mic" },
  tapToHear: "Tap to hear",
  soundOn: "Turn sound on",
  leave: "Leave voice",
  sameRoom: "We are in the same room",
  sameRoomHint: "Turns off this phone’s mic and speaker, so that nothing howls.",
  silence: "Silence for me",
  silenceHint: "Only you stop hearing them. They are not told.",
  muteForAll: "Mute for everyone",
  onlyTheyUnmute: "Muted. Only they can unmute.",
  member: {
    micOn: "Mic on",
    micOff: "Mic off",
    mutedByHost: "Muted by the host",
    silenced: "Silenced for you",
  },
  listenOnly: "No mic, but you can listen. To talk, allow the microphone in your browser.",
  hostMutedYou: "The host muted you. Unmute when you want to talk.",
  hushed: "Chup-chaap dekho: nobody hears you until this game ends.",
  heardAgain: "Everyone can hear you again.",
  ended: {
    other_tab: "Voice has moved to your other tab.",
    gave_way: "Voice was full, so a player took your place. You can still watch and cheer.",
  },
  unsupported: "Voice does not work in this browser. Open the link in Chrome or Safari.",
  notRecorded: "Voice is never recorded.",
};

const hindi: Words = {
  voice: "वॉइस",
  status: {
    waiting: "इंतज़ार",
    connecting: "जुड़ रहे हैं…",
    connected: "जुड़ गए",
    failed: "नहीं जुड़ा",
  },
  waitingHint: "अभी बात करने को कोई नहीं। किसी का माइक चालू होते ही आवाज़ आएगी।",
  failedHint: "किसी से आवाज़ नहीं जुड़ पाई। वाई-फ़ाई या मोबाइल डेटा बदलकर देखिए।",
  retry: "फिर कोशिश करें",
  mute: "म्यूट करें",
  turnOn: { live: "माइक खोलें", asking: "माइक…", none: "माइक खोलें", lost: "माइक जोड़ें" },
  tapToHear: "टैप करके सुनें",
  soundOn: "आवाज़ खोलें",
  leave: "वॉइस छोड़ें",
  sameRoom: "हम एक ही कमरे में हैं",
  sameRoomHint: "इस फ़ोन का माइक और स्पीकर बंद, ताकि सीटी न बजे।",
  silence: "मेरे लिए चुप",
  silenceHint: "सिर्फ़ आपको इनकी आवाज़ नहीं आएगी। इन्हें पता नहीं चलेगा।",
  muteForAll: "सबके लिए म्यूट करें",
  onlyTheyUnmute: "माइक बंद है। वही खोल सकते हैं।",
  member: {
    micOn: "माइक चालू",
    micOff: "माइक बंद",
    mutedByHost: "होस्ट ने म्यूट किया",
    silenced: "आपके लिए चुप",
  },
  listenOnly: "माइक नहीं मिला, पर आप सुन सकते हैं। बोलना हो तो ब्राउज़र में माइक की अनुमति दीजिए।",
  hostMutedYou: "होस्ट ने आपका माइक बंद किया। बोलना हो तो फिर खोल लीजिए।",
  hushed: "चुपचाप देखो: बाज़ी खत्म होने तक आपकी आवाज़ किसी को नहीं जाएगी।",
  heardAgain: "अब सब आपको फिर सुन सकते हैं।",
  ended: {
    other_tab: "वॉइस अब आपके दूसरे टैब में चल रहा है।",
    gave_way: "वॉइस भरा था, तो आपकी जगह एक खिलाड़ी को मिली। आप देखते रहिए!",
  },
  unsupported: "इस ब्राउज़र में वॉइस नहीं चलता। लिंक को Chrome या Safari में खोलिए।",
  notRecorded: "आवाज़ कहीं रिकॉर्ड नहीं होती।",
};

const WORDS: Record<Language, Words> = { "hi-Latn": hinglish, en: english, hi: hindi };

export const words = (): Words => WORDS[language.value];
