export default {
  // Inviting
  invite: "Bulayein",
  invitation: (inviter: string, place: string): string =>
    `${inviter} ka bulawa: aaiye, ${place} mein Palat Do khelein! Bas link kholiye aur naam likhiye:`,
  roomOf: (name: string): string => `${name} ke room`,
  myRoom: "mere room",
  roomIsCalled: (name: string): string => `Room ka naam ab “${name}” hai.`,
  sendOnWhatsApp: "WhatsApp par bhejein",
  aloneTitle: "Room taiyaar hai!",
  aloneText: "Ab apni mandli ko link bhejiye.",
  otherWays: "Link ya QR code",

  // Reactions
  joinVoice: "Voice se judein",
  react: "Daad dein",
  quiet: "Chup-chaap",
  reaction: {
    clap: "Taaliyan",
    laugh: "Hansi",
    wow: "Hairani",
    fire: "Aag",
    heart: "Dil",
    think: "Soch",
    wah: "Wah!",
    shabash: "Shabash!",
    arre: "Arre!",
    kya_chaal: "Kya chaal!",
    palat_do: "Palat do!",
    koi_nahi: "Koi nahi!",
  },

  // The queue and the scoreboard
  queue: "Khelne ki line",
  queueEmpty: "Line mein abhi koi nahi.",
  whoIsHere: "Kaun kaun hai",
  hasArrived: (name: string): string => `${name} ka swagat hai!`,
  next: "Agla",
  away: "offline",
  host: "Host",
  scoreboard: "Mandli ka score",
  showEveryone: (count: number): string => `Sabhi ${count} log dekhein`,
  hereNow: (people: number): string => `${people} yahan`,
  points: "points",
  record: (wins: number, games: number): string => `${games} baazi, ${wins} jeet`,
  recentGames: "Pichhli baaziyan",
  standingsPicture: "Score ki photo",
};
