import {
  BIG_WIN_MARGIN,
  BIG_WIN_POINTS,
  DRAW_POINTS,
  HOLD_MS,
  LOSS_POINTS,
  MOVE_MS,
  RELAXED_FACTOR,
  ROOM_LIFE_MS,
  TIMEOUTS_TO_LOSE,
  WIN_POINTS,
  WINS_BEFORE_BREAK,
  WIPEOUT_POINTS,
} from "../../wire/limits.ts";
import type { RulesText } from "../rules-text.ts";
import { DAY_MS, SECOND_MS } from "../units.ts";

export default {
  title: "Kaise khelein",
  intro:
    "Palat Do asal mein Reversi hai, jise bahut log Othello ke naam se jaante hain. Saamne wale ki gotiyan phansaiye aur palatkar apni bana lijiye. Aakhir mein jiski gotiyan zyada, jeet uski.",
  play: {
    title: "Khel",
    steps: [
      "Ek khiladi ki gotiyan kaali, doosre ki safed. Pehli chaal kaali goti ki.",
      "Khaali jagah par goti aise rakhiye ki uske aur aapki kisi doosri goti ke beech unki gotiyon ki seedhi, atoot line aa jaye: aadi, khadi ya tirchhi.",
      "Jitni line phansi, sab palat jaati hain. Sirf abhi rakhi goti phansati hai; palti hui goti aage kisi ko nahi palatti.",
      "Koi chaal na ho to apne aap pass ho jaata hai. Ek bhi chaal ho to chalni padegi.",
      "Jab dono ke paas chaal na bache, khel khatam. Zyada gotiyon wale ki jeet; barabar hon to draw.",
    ],
  },
  captions: {
    start: "Shuruaat. Bindu batate hain ki kaali goti kahan lag sakti hai.",
    before: "Kaali goti bindu par lagne wali hai…",
    after: "…aur teeno phansi line palat gayin.",
    corner: "Kaali goti khaali kone ke bagal mein lagi, ab kona safed ko mil jayega.",
  },
  room: {
    title: "Room mein",
    steps: [
      "Do khelte hain, baaki dekhte hain. Khelna ho to line mein lagiye; dono ke Taiyaar dabate hi baazi shuru.",
      `Har chaal ke ${MOVE_MS / SECOND_MS} second, ya host Aaram se chalu karein to ${(MOVE_MS * RELAXED_FACTOR) / SECOND_MS}. Samay khatam hua to app aapki chaal chal dega. Lagataar ${TIMEOUTS_TO_LOSE} baar aisa hua to haar.`,
      "“Aur” dabakar aap kabhi bhi haar maan sakte hain ya draw offer kar sakte hain.",
      "Jeetne wale safed gotiyon se khelte rehte hain, aur line ke agle khiladi ko kaali milti hain. Draw par dono line mein peechhe.",
      `Lagataar ${WINS_BEFORE_BREAK} jeet ke baad, koi intezaar mein ho to champion aaram karta hai.`,
    ],
  },
  points: {
    title: "Points",
    rows: [
      ["Jeet", WIN_POINTS],
      [`Palat diya poora: ${BIG_WIN_MARGIN} ya zyada gotiyon se jeet`, BIG_WIN_POINTS],
      ["Safaya: unki ek bhi goti na bache", WIPEOUT_POINTS],
      ["Draw, dono ko", DRAW_POINTS],
      ["Haar", LOSS_POINTS],
    ],
    note: "Room chhodne ya naam badalne par bhi aapke points bane rehte hain.",
  },
  tips: {
    title: "Jeetne ke nuskhe",
    steps: [
      "Kone lijiye. Kone ki goti kabhi nahi palatti.",
      "Khaali kone ke bagal wali jagahon se bachiye: unse kona aksar haath se nikal jaata hai.",
      "Shuru mein zyada mat paltiye. Beech khel mein aapki gotiyan kam hongi to unke paas chaalein kam hongi.",
      "Koshish kijiye ki unke paas sirf kharab chaalein bachein, ya koi bhi nahi.",
      "Kona aapka ho jaye to uska kinara bhi mazboot ho jaata hai.",
    ],
  },
  houseRules: {
    title: "Aapke yahan alag khelte hain?",
    intro: "Kuch gharon aur clubs ke yeh niyam yahan nahi chalte:",
    steps: [
      "Pehli chaar gotiyan apni marzi se rakhna. Yahan shuruaat hamesha ek jaisi hai.",
      "Khaali jagahein jeetne wale ke khaate mein ginna. Yahan woh kisi ki nahi.",
      "Marzi se pass karna. Yahan pass tabhi hota hai jab chaal na ho.",
    ],
  },
  questions: {
    title: "Aam sawaal",
    answers: [
      [
        "Unhone do baar kyon chala?",
        "Aapke paas aisi koi chaal nahi thi jisse goti palte, isliye aapki baari pass ho gayi.",
      ],
      [
        "Mera net chala gaya to?",
        `Aapki seat ${HOLD_MS / SECOND_MS} second ruki rehti hai aur app aapki chaal chalta hai. Yeh chaalein ${TIMEOUTS_TO_LOSE} ki ginti mein nahi aatin. Net aate hi aap apne aap laut aate hain.`,
      ],
      [
        "Link doosre browser mein khola. Mere points kahan gaye?",
        "Score mein apne purane naam par tap karke bataiye ki yeh aap hain. Room mein kisi ke haan karte hi jagah aur points wapas.",
      ],
      [
        "Chup-chaap dekho kya hai?",
        "Host ise chalu karein to baazi khatam hone tak dekhne walon ki awaaz aur reactions kisi tak nahi pahunchte.",
      ],
      [
        "Room kab tak rehta hai?",
        `Aakhri istemaal ke ${ROOM_LIFE_MS / DAY_MS} din baad tak. Phir uska sab kuch mita diya jaata hai.`,
      ],
    ],
  },
  playNow: "Chaliye khelein",
} satisfies RulesText;
