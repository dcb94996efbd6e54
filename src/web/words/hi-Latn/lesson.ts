/** Of the board after a move: each side's gotis, the replies, and a corner that they include. */
type Facts = Record<"kaala" | "safed" | "replies", number> & { corner: string };
type Sentence = (facts: Facts) => string;
type Idea = "corners" | "beside" | "few" | "endgame";

const steps: Record<Idea | "basics", { title: string; task: string; outcome: Sentence }[]> = {
  basics: [
    {
      title: "Phansaiye aur palatiye",
      task: "Kaali gotiyan aapki hain. Chamakti jagah par tap karke safed goti ko apni do gotiyon ke beech phansaiye.",
      outcome: () =>
        "Palat diya! Phansi hui goti ab aapki hai. Har chaal mein kam se kam ek goti palatni hoti hai.",
    },
    {
      title: "Ek chaal, kai taraf",
      task: "Line aadi, khadi ya tirchhi, koi bhi ho sakti hai. Chamakti jagah par tap karke dekhiye.",
      outcome: () =>
        "Wah! Ek hi goti ne teen taraf palat diya. Jitni lines phansti hain, sab palat jaati hain.",
    },
    {
      title: "Chaal nahi, to pass",
      task: "Jo kuchh na palat sake, uski baari chali jaati hai. Yahan chal kar saamne wale ka raasta rokiye.",
      outcome: () =>
        "Saamne wale ke paas koi chaal nahi bachi, isliye apne aap pass. Phir se aapki baari!",
    },
    {
      title: "Kona lijiye",
      task: "Kone ki goti ko koi nahi phansa sakta, isliye woh kabhi nahi palat-ti. Kona le lijiye!",
      outcome: () => "Ab yeh kona baazi ke aakhir tak aapka hai.",
    },
    {
      title: "Zyada gotiyan, to jeet",
      task: "Jab dono ki chaalein khatam hon, to gotiyan gini jaati hain. Yahan ek hi chaal mein baazi jeetiye!",
      outcome: ({ kaala, safed }) =>
        `Shabash, ${kaala}–${safed} se jeet aapki! Bas itna hi khel hai.`,
    },
  ],
  corners: [
    {
      title: "Ginti se bada kona",
      task: "Ek pakki goti kai kachchi gotiyon se achchhi hai. Aisi chaal dhoondhiye jiski goti kabhi na palte.",
      outcome: () => "Sahi! Palti sirf ek goti, par kona ab hamesha aapka hai.",
    },
    {
      title: "Kone se aage badhiye",
      task: "Kona h8 aapka hai. Ab ek aur goti aisi jagah rakhiye jahan woh kabhi na palte.",
      outcome: () => "Sahi! Kinaare par apne kone se judi har goti bhi pakki hoti hai.",
    },
  ],
  beside: [
    {
      title: "Kone ke tirchhe wali jagah",
      task: "Khaali kone ke bagal mein chalne se kona aksar haath se jaata hai. Aisi chaal chuniye jisse kona na jaaye.",
      outcome: () => "Sahi! g2 ya g7 se zyada gotiyan palat-tin, par kona chala jaata.",
    },
    {
      title: "Kinaare par bhi dhyaan",
      task: "Kinaara achchha lagta hai, par khaali kone ke bagal mein nahi. Aisi chaal chuniye jisse kona na jaaye.",
      outcome: () => "Sahi! a2 chalne par saamne wale ko kona a1 mil jaata.",
    },
  ],
  few: [
    {
      title: "Kam palatiye, kam raaste dijiye",
      task: "Aapki har baahri goti saamne wale ko chaal deti hai. Woh chaal dhoondhiye jisse uske paas sabse kam chaalein bachein.",
      outcome: ({ replies }) =>
        `Sahi! Aapne ek hi goti palti, aur udhar sirf ${replies} chaalein bachin.`,
    },
    {
      title: "Bas ek raasta chhodiye",
      task: "Jiske paas chaalein kam hon, use buri chaal bhi chalni padti hai. Saamne wale ke liye sirf ek chaal chhodiye.",
      outcome: () => "Sahi! Ab udhar ek hi chaal hai, achchhi ho ya buri.",
    },
  ],
  endgame: [
    {
      title: "Aakhir mein giniye",
      task: "Do jagahein bachi hain, aur jeet ek hi chaal se hai. Yeh bhi giniye ki jawaab mein kitni gotiyan palatengi.",
      outcome: ({ kaala, safed }) =>
        `${kaala}–${safed} se jeet! Udhar chaal hi nahi bachi, to dono jagahein aapko mileen.`,
    },
    {
      title: "Jawaab bhi sochiye",
      task: "Chaar jagahein bachi hain. Har chaal ke baad saamne wala kya chalega? Jeetne wali chaal dhoondhiye.",
      outcome: ({ kaala, safed }) =>
        `${kaala}–${safed} se jeet! Kam palatne wali chaal hi aakhir mein zyada de gayi.`,
    },
  ],
};

const mistakes: Record<Idea, Sentence> = {
  corners: () => "Yeh goti abhi wapas palat sakti hai. Kone ki taraf dekhiye.",
  beside: ({ corner }) =>
    `Ab saamne wala kona ${corner} le sakta hai. Kone se door chal kar dekhiye.`,
  few: ({ replies }) =>
    `Isse udhar ${replies} chaalein bachti hain. Ek chaal isse bhi kam chhodti hai.`,
  endgame: ({ kaala, safed }) =>
    `Isse ${kaala}–${safed} se haar hoti hai. Doosri chaal gin kar dekhiye.`,
};

export default {
  names: {
    basics: "Khel ke niyam",
    corners: "Kone",
    beside: "Kone ke bagal ki jagahein",
    few: "Kam chaalein chhodna",
    endgame: "Aakhri chaalein",
  },
  allLessons: "Saare sabak",
  done: "Ho gaya",
  showMe: "Karke dikhaiye",
  onward: "Aage",
  stepBack: "Peechhe",
  tryAgain: "Phir se",
  finished: "Sabak poora!",
  nowPlay: "Ab ek baazi kheliye",
  nextLesson: (name: string): string => `Agla sabak: ${name}`,
  playingOut: "Ab dekhiye, dono aakhir tak sahi khelein to kya hota hai…",
  tapTheGlow: (square: string): string =>
    `Koi baat nahi! Abhi chamakti jagah, ${square}, par tap kijiye.`,
  steps,
  mistakes,
};
