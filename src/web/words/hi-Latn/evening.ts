export default {
  // The strip
  timeLeft: (time: string): string => `${time} baaki`,
  lastGames: "Aakhri daur",
  final: "Final",
  youPlay: (name: string): string => `Aapki baazi ${name} se`,
  youWait: "Aap line mein hain",
  youWatch: "Aap dekh rahe hain",
  boardCount: (count: number): string => `${count} board`,

  // Many boards
  offerBoards: "Line lambi hai. Har jodi ko alag board dein?",
  yes: "Haan",
  boards: "Saare board",
  noBoards: "Abhi koi baazi nahi chal rahi.",
  tapToWatch: "Jo baazi dekhni ho, us par tap kijiye.",
  watchLater: "Apni baazi ke baad aap doosron ki baazi dekh sakte hain.",
  starting: "Taiyaari",
  over: "Khatam",
  everyonePlays: "Line mein lagne wale har khiladi ko jodi aur board milta hai.",

  // Waiting
  waitingForOpponent: "Jodi banne ka intezaar",
  pairedSoon: "Kisi ke khaali hote hi aapki baazi lagegi.",
  opponentMissed: "Saamne wale khiladi nahi khel rahe. Agli baazi mein pehla number aapka hai.",
  playAgain: (name: string): string => `${name} se phir khelein`,
  theyAsked: (name: string): string => `${name} ka mann hai`,
  youAsked: (name: string): string => `${name} se poochha hai`,
  newOpponentOr: (time: string): string => `ya nayi jodi ke liye rukiye (${time})`,
  nextGameWithin: (time: string): string => `Agli baazi ${time} ke andar`,
  moveToFront: "Line mein sabse aage karein",
  movedToFront: (name: string): string => `Host ne ${name} ko line mein sabse aage kar diya.`,
  youMovedToFront: "Ab aap line mein sabse aage hain.",

  // Scores
  whichPoints: "Kaun se points",
  thisSitting: "Yeh baithak",
  allTime: "Ab tak kul",
  series: (left: number, right: number): string => `Series ${left}–${right}`,

  // Finishing
  finish: "Baithak khatam karein",
  finishText:
    "Nayi baazi shuru nahi hogi, chalti baaziyan poori hongi. Phir sabko vijeta dikhenge.",
  finalText: "Final mein sabse aage ke do khiladi pehle sthaan ke liye ek baazi aur khelte hain.",
  withFinal: "Final ke saath khatam karein",
  withoutFinal: "Bina final ke khatam karein",
  playOn: "Khatam na karein, khel jaari rakhein",
  playGoesOn: "Baithak abhi khatam nahi hogi. Khel jaari hai!",
  stageText: {
    finishing: "Yeh aakhri baaziyan hain. Inke baad vijeta dikhenge.",
    final_next: "Yeh aakhri baaziyan hain. Phir sabse aage ke do khiladi final khelenge.",
    final: "Jo final jeetega, pehla sthaan usi ka.",
  },
  stageNext: {
    finishing: "Iske baad nateeje",
    final_next: "Iske baad final",
    final: "Final ka maza lijiye!",
  },
  finalists: (one: string, other: string): string => `Final: ${one} aur ${other}`,
  youAreInFinal: "Aap final mein hain!",
  replaces: (name: string, gone: string): string => `Final mein ${gone} ki jagah ab ${name} hain.`,
  finished: "Sab khoob khele!",
  nextBeginsAnew: "Agli baazi se nayi baithak shuru hogi.",
  finishedEmpty: "Baithak khatam hui. Kisi baazi ka nateeja nahi nikla.",

  // The podium
  podium: "Vijeta",
  wonFinal: "Final jeeta",
  wonBy: (names: string): string => `Pehla sthaan: ${names}`,
  sharedBy: (count: number): string => `Pehle sthaan par ${count} log`,
  yourPlace: (place: number, of: number): string => `Aapka sthaan: ${of} mein se ${place}`,
  everyonesPlace: "Sabka sthaan",
  feat: {
    guesses: "Sabse sahi andaaza",
    flip: "Sabse badi palti",
    comeback: "Sabse zordaar waapsi",
  },
  featCount: {
    guesses: (count: number): string => `${count} sahi`,
    flip: (count: number): string => `ek chaal mein ${count}`,
    comeback: (count: number): string => `${count} se pichhad kar jeet`,
  },
  podiumPicture: "Bhejne ke liye photo",
  pastPodiums: "Pichhle vijeta",

  // Tournaments
  tournament: "Tournament",
  tournamentText:
    "Samay poora hone tak sab ek saath, ek ke baad ek baazi khelte hain. Phir sabse aage ke do khiladi final khelte hain.",
  tournamentEntry:
    "Sab zero se shuru karenge; room ke kul points bane rahenge. Jo seat par ya line mein hain, woh shaamil hain. Baaki sabko bulawa jayega, aur woh baad mein bhi jud sakte hain.",
  length: "Kitni der",
  minutes: (minutes: number): string => `${minutes} minute`,
  startTournament: "Tournament shuru karein",
  tournamentOn: "🏆 Tournament chalu hai!",
  invitation: "Tournament chalu hai. Aap khelenge?",
  join: "Haan",
};
