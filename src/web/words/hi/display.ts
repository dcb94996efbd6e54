import type hinglish from "../hi-Latn/display.ts";

export default {
  title: "बड़ी स्क्रीन",
  about: "रूम का खेल टीवी या लैपटॉप पर दिखाइए, ताकि सब साथ देखें।",
  roomCode: "रूम का कोड",
  show: "यहाँ दिखाएँ",
  connectAgain: "फिर से जोड़ें",
  openElsewhere: "इस रूम की बड़ी स्क्रीन दूसरे टैब में खुली है।",
  fullScreen: "पूरी स्क्रीन",
  scanToJoin: "स्कैन करके आइए",
  locked: "रूम बंद है",
  playFromPhones: "अपने फ़ोन पर “मुझे खेलना है” दबाइए।",
  guessOnPhones: "फ़ोन पर चाल का अंदाज़ा लगाइए",
  haveGuessed: (count: number): string => `${count} ने अंदाज़ा लगाया`,
  otherBoards: "बाकी बोर्ड",
} satisfies typeof hinglish;
