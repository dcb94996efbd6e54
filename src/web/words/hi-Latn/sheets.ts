import { LOSS_POINTS, MOVE_MS, RELAXED_FACTOR, WINS_BEFORE_BREAK } from "../../wire/limits.ts";
import { SECOND_MS } from "../units.ts";

export default {
  // Anywhere
  share: "Share karein",

  // More
  leaveQueue: "Line chhodein",
  standUp: "Seat chhodein",
  standUpTitle: "Seat chhod dein?",
  standUpText: "Dobara khelne ke liye line mein lagna hoga.",
  standUpYes: "Haan, chhodein",
  offerDraw: "Draw offer karein",
  offerTitle: "Draw offer karein?",
  offerYes: "Haan, offer karein",
  resign: "Haar maanein",
  resignTitle: "Haar maan lein?",
  resignText: `Baazi yahin khatam hogi aur aapko ${LOSS_POINTS} points milenge.`,
  resignYes: "Haan, haar maani",
  lastResult: "Pichhla nateeja",
  clockRuns: "Is beech ghadi chalti rahegi.",
  stayAndWatch: "Bina khele bhi aap dekh sakte hain aur daad de sakte hain.",

  // A result
  pointsForWin: "Jeet ke",
  pointsForDraw: "Barabari ke",
  pointsForPlaying: "Khelne ke",
  bigWin: "Palat diya poora",
  wipeout: "Safaya",
  takesBreak: (wins: number): string => `Lagataar ${wins} jeet! Ab champion ka aaram.`,

  // A person
  claimHint: "Yeh aap hi hain, doosre phone ya browser se? Apni jagah aur points wapas maangiye.",

  // Inviting
  inviteTitle: "Mandli ko bulayein",
  roomLink: "Room ka link",
  roomName: "Room ka naam",
  roomNameExample: "Nani ka ghar",
  save: "Rakhein",
  qrLabel: "Room ka QR code",
  orSayCode: "Scan karaiye, ya code bol dijiye",

  // Past games and the picture of the standings
  gameNumber: (game: number): string => `Baazi ${game}`,
  standingsTitle: "Mandli ka score",
  savePicture: "Photo save karein",

  // The menu
  rename: "Badlein",
  sound: "Awaaz aur vibration",
  showReactions: "Sabke reactions dikhayein",
  tapTwice: "Do tap mein chaal",
  tapTwiceHint: "Pehle tap se dekhiye, doosre se chaliye.",
  theme: "Theme",
  themes: {
    auto: "Phone jaisa",
    light: "Din",
    dark: "Raat",
  },
  leaveRoom: "Room chhodein",
  leaveTitle: "Room chhod dein?",
  leaveText: "Aapke points yahin rahenge. Isi link se kabhi bhi laut aaiye.",
  leaveInGame: "Aapki baazi chal rahi hai. Abhi jaane ka matlab haar maanna hai.",
  leaveYes: "Haan, chhodein",

  // The host
  standingIn: "Host ke lautne tak room aap sambhal rahe hain.",
  settingHint: {
    dots: "Sabko dikhta hai ki kahan chal sakte hain.",
    quiet: "Baazi ke dauraan dekhne walon ki awaaz aur reactions band.",
    champion_break: `Lagataar ${WINS_BEFORE_BREAK} jeet ke baad doosron ko mauka.`,
    relaxed: `Naye khiladiyon ke liye har chaal ke ${(MOVE_MS * RELAXED_FACTOR) / SECOND_MS} second.`,
    locked: "Koi naya andar nahi aa sakta.",
    everyone_plays: "Line ke sab logon ki jodi banti hai, aur har jodi ka apna board hota hai.",
  },

  // The big screen
  openOnTv:
    "Yeh link TV ya laptop ke browser mein kholiye. Sab wahan dekhenge, aur khelenge apne phone se.",
  displayLink: "Badi screen ka link",
  openDisplayHere: "Yahin kholein",
  closeDisplays: (count: number): string => `Badi screen band karein (${count})`,
  closeDisplaysText: "Band hui screen apne aap wapas nahi judegi.",
  closeDisplaysYes: "Haan, band karein",
};
