export default {
  // Another phone or browser
  otherPhone: "Doosre phone ya browser par khelein",
  otherPhoneText:
    "Private link se aapka naam, seat aur points wahan bhi pahunch jayenge. Yeh browser bhi chalta rahega.",
  makeLink: "Private link banayein",
  notAnInvitation: "Sirf aapke liye. Yeh invite nahi hai.",
  becomesYou: (name: string): string =>
    `Jo bhi ise kholega, ${name} bankar khelega. Ise kisi group mein na bhejein.`,
  privateLink: "Aapka private link",
  privateQr: "Aapka private QR code",
  worksOnce: (minutes: number): string => `Yeh agle ${minutes} minute mein, sirf ek baar chalega.`,
  mergeTitle: "Kya yeh aapka apna private link hai?",
  mergeText: (name: string, points: number): string =>
    `Aap yahan pehle se ${name} hain, aur aapke ${points} points hain. Is link se aap wahi ban jayenge jinhone ise banaya hai, aur ye points hamesha ke liye unke ho jayenge. Link aapne khud banaya ho, tabhi aage badhein.`,
  mergeYes: "Haan, maine banaya hai",

  // A person's browsers
  yourBrowsers: "Aapke browser",
  thisBrowser: "Yahi wala",
  openNow: "Doosra, abhi khula hai",
  notOpen: "Doosra, abhi band hai",
  firstBrowser: "sabse pehla",
  byLink: "private link se",
  approvedBy: (name: string): string => `${name} ki manzoori se`,
  newByLink: "Aapke private link se naya browser juda hai.",
  newApproved: (name: string): string => `${name} ne aapke naam se naya browser joda hai.`,
  itIsMine: "Mera hai",
  putOut: "Hatayein",
  putOutTitle: "Woh browser hata dein?",
  putOutText: "Woh phir aapke naam se nahi khel payega. Seat aur points aapke paas hi rahenge.",
  putOutYes: "Haan, hatayein",
  checkChanges: "Hata diya. Usne setting badli ya kisi ko hataya to nahi?",
  check: "Dekhein",
  notHostAnyMore: "Hata diya. Abhi host koi aur hai.",

  // Asking to be an earlier person
  areYou: (name: string, points: number): string =>
    `Kya aap pehle wale ${name} hain (${points} points)?`,
  isItThem: (name: string): string => `Naye browser par sach mein ${name} hain?`,
  isAskerThem: (asker: string, earlier: string): string =>
    `Naye browser par ${asker} hi ${earlier} hain?`,
  claimApprove: "Haan",

  // The host's role
  handOver: "Host banayein",
  handOverText: (name: string): string => `Iske baad aapki jagah ${name} host honge.`,
  handOverYes: "Haan, banayein",
  takeHost: "Phir se host banein",
  nextHost: "Jaane se pehle kisi ko host banayenge?",
  stayHost: "Nahi, host main hi rahoon",

  // Removing, and undoing it
  managePeople: "Kisi ko host banayein ya hatayein",
  absent: "Jo abhi yahan nahi hain",
  removed: "Hataye gaye log",
  remove: "Room se hatayein",
  removeAbsent: "Hatayein",
  removeText: (name: string): string =>
    `${name} andar nahi aa payenge. Host ki settings se aap unhein wapas le sakte hain.`,
  removeVoids: "Unki chalti baazi radd ho jayegi.",
  removeYes: "Haan, hatayein",
  restore: "Wapas lein",
};
