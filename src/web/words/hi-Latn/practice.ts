export default {
  atTheTable: "Room ki baazi",
  live: "Live",
  nextGame: "Agli baazi aapki!",

  computer: "Computer",
  level: "Computer kitna tez ho?",
  levels: { 1: "Naya", 2: "Shaukeen", 3: "Khiladi", 4: "Ustaad" },
  yourColour: "Aapka rang (pehle Kaala chalta hai)",
  noClock: "Na ghadi, na points. Aaram se kheliye.",
  start: "Shuru karein",
  newGame: "Nayi baazi",
  undo: "Wapas",
  hint: "Ishaara",
  review: "Review",
  thinking: "Computer soch raha hai…",
  youFlipped: (flips: number): string => `Aapne ${flips} goti palti.`,
  tryHere: (square: string): string => `Chamakta khaana, ${square}, chal kar dekhiye.`,
  youWon: "Shabash, aap jeet gaye!",
  youLost: "Is baar computer jeeta",
  finalScore: (yours: number, theirs: number): string => `Aap ${yours}, computer ${theirs}.`,
  tryHarder: "Ab agla level?",

  showMe: "Karke dikhao",
  onward: "Aage",
  stepBack: "Peechhe",
  nowPlay: "Ab ek baazi kheliye",
  tapTheGlow: (square: string): string =>
    `Koi nahi! Abhi chamakte khaane, ${square}, par tap kijiye.`,
  lesson: {
    trap: {
      title: "Phansao aur palto",
      task: "Aap Kaala hain. Chamakte khaane par tap karke Safed goti ko apni do gotiyon ke beech phansaiye.",
      outcome:
        "Palat diya! Phansi hui goti ab aapki hai. Har chaal mein kam se kam ek goti palatni hoti hai.",
    },
    several: {
      title: "Ek chaal, kai taraf",
      task: "Line aadi, khadi ya tirchhi, koi bhi ho sakti hai. Chamakte khaane par tap karke dekhiye.",
      outcome:
        "Wah! Ek hi goti ne teen taraf palat diya. Jitni lines phansti hain, sab palat jaati hain.",
    },
    pass: {
      title: "Chaal nahi, to pass",
      task: "Jo kuchh na palat sake, uski baari chali jaati hai. Yahan chal kar Safed ka raasta rokiye.",
      outcome: "Safed ke paas koi chaal nahi bachi, isliye apne aap pass. Phir se aapki baari!",
    },
    corner: {
      title: "Kona le lo",
      task: "Kone ki goti ko koi nahi phansa sakta, isliye woh kabhi nahi palat-ti. Kona le lijiye!",
      outcome:
        "Shabash, aap seekh gaye! Jab dono ki chaalein khatam hon, to zyada gotiyon wala jeet-ta hai.",
    },
  },
};
