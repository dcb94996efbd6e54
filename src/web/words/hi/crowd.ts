import type hinglish from "../hi-Latn/crowd.ts";

export default {
  // Inviting
  invite: "बुलाएँ",
  invitation: (inviter: string, place: string): string =>
    `${inviter} का बुलावा: आइए, ${place} में पलट दो खेलें! बस लिंक खोलिए और नाम लिखिए:`,
  roomOf: (name: string): string => `${name} के रूम`,
  myRoom: "मेरे रूम",
  roomIsCalled: (name: string): string => `रूम का नाम अब “${name}” है।`,
  sendOnWhatsApp: "WhatsApp पर भेजें",
  aloneTitle: "रूम तैयार है!",
  aloneText: "अब अपनी मंडली को लिंक भेजिए।",
  otherWays: "लिंक या QR कोड",

  // Reactions
  joinVoice: "वॉइस से जुड़ें",
  react: "दाद दें",
  quiet: "चुपचाप",
  reaction: {
    clap: "तालियाँ",
    laugh: "हँसी",
    wow: "हैरानी",
    fire: "आग",
    heart: "दिल",
    think: "सोच",
    wah: "वाह!",
    shabash: "शाबाश!",
    arre: "अरे!",
    kya_chaal: "क्या चाल!",
    palat_do: "पलट दो!",
    koi_nahi: "कोई नहीं!",
  },

  // The queue and the scoreboard
  queue: "खेलने की लाइन",
  queueEmpty: "लाइन में अभी कोई नहीं।",
  whoIsHere: "कौन-कौन है",
  hasArrived: (name: string): string => `${name} का स्वागत है!`,
  next: "अगला",
  away: "ऑफ़लाइन",
  host: "होस्ट",
  scoreboard: "मंडली का स्कोर",
  showEveryone: (count: number): string => `सभी ${count} लोग देखें`,
  hereNow: (people: number): string => `${people} यहाँ`,
  points: "अंक",
  record: (wins: number, games: number): string => `${games} बाज़ी, ${wins} जीत`,
  recentGames: "पिछली बाज़ियाँ",
  standingsPicture: "स्कोर की फ़ोटो",
} satisfies typeof hinglish;
