export default {
  dateLocale: "en-IN",

  // Anywhere
  language: "Bhasha",
  close: "Band karein",
  notNow: "Rehne dein",
  no: "Nahi",
  ok: "Theek hai",
  loading: "Ek pal…",
  couldNotLoad: "Yeh load nahi ho paaya. Apna internet dekh lijiye.",
  reload: "Page dobara kholein",
  home: "Home",
  showOnTv: "TV par dikhayein",
  howToPlay: "Kaise khelein",
  copy: "Copy",
  copied: "Copy ho gaya!",
  copyByHand: "Text ko dabaye rakhein, phir Copy chunein.",
  you: "Aap",
  someone: "Koi",
  colour: {
    kaala: "Kaala",
    safed: "Safed",
  },
  /** A person's side. Only a goti has a colour, never a person. */
  gotiOf: { kaala: "kaali goti", safed: "safed goti" },
  yourFace: "Aapka chehra",

  // Ways into practice and review, whose own words load with them
  activity: {
    practice: "Computer se khelein",
    together: "Ek phone, do khiladi",
    games: "Meri baaziyan",
    learn: "Jhatpat seekhein",
    review: "Baazi ka review",
  },
  whileYouWait: "Tab tak…",
  whereItTurned: "Baazi kahan palti?",

  // The menu
  menu: "Menu",
  youAreCalled: (name: string): string => `Ab aapka naam ${name} hai.`,
};
