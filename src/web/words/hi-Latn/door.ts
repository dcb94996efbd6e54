import { CODE_LENGTH, ROOM_LIFE_MS } from "../../wire/limits.ts";
import { DAY_MS } from "../units.ts";

export default {
  // Home
  tagline: "Apni mandli ke saath Reversi. Do khelein, baaki maze lein!",
  makeRoom: "Naya room banao",
  haveACode: "Room ka code hai?",
  go: "Chalo",
  yourRooms: "Aapke room",
  noLogin: "Bilkul free. Na login, na install, na ads.",
  trouble: {
    bad_code: `Code mein ${CODE_LENGTH} akshar ya ank hote hain (U nahi hota), jaise 7K3M Q9XD.`,
    no_such_room: "Is code ka koi room nahi mila. Ek baar code jaanch lijiye.",
    rate_limited: "Bahut koshishein ho gayin. Ek minute baad phir kijiye.",
    unavailable:
      "Server mein dikkat hai, ya aaj ki free limit poori ho gayi. Thodi der baad phir kijiye.",
    offline: "Internet nahi mil raha. Jaanch kar phir kijiye.",
  },
  noPageTitle: "Yeh page nahi mila",
  noPageText: "Shayad link adhoora reh gaya.",

  // Getting in
  invitedTo: (code: string): string => `Room ${code} mein aapka swagat hai!`,
  yourName: "Aapka naam",
  join: "Andar aao",
  joining: "Jud rahe hain…",
  noRoomTitle: "Yeh room nahi mila",
  noRoomText: `Link adhoora ho sakta hai, ya room ${ROOM_LIFE_MS / DAY_MS} din khaali rehkar band ho gaya. Naya link maangiye, ya apna room banaiye.`,
  removedTitle: "Aap ab is room mein nahi hain",
  lineDown: "Internet ruk gaya. Dobara jod rahe hain…",
  serverTrouble: "Server mein dikkat hai ya aaj ki limit poori. Koshish jaari hai…",
  notSent: "Abhi internet nahi hai. Judte hi phir tap kijiye.",

  // Getting a place back
  claimTitle: "Apni jagah wapas lein",
  beenHereHint: "Pehle yahan aa chuke hain? Wahi naam likhiye jo tab likha tha.",
  iAm: (name: string): string => `Main hi ${name} hoon`,
  areYou: (name: string, points: number): string =>
    `${name} naam se koi pehle yahan tha (${points} points). Kya woh aap hain?`,
  thatIsMe: "Haan, yeh main hoon",
  claimWaiting: "Room mein poochh liya hai. Haan hote hi aapki jagah wapas mil jayegi.",
  claimNoApprover: "Abhi aapko pehchanne wala koi yahan nahi hai. Unke aate hi poochhenge.",
  claimQuestion: (asker: string, earlier: string): string =>
    `${asker} ne naye browser se ${earlier} ki jagah aur points maange hain. Kya yeh wahi hain?`,
  claimApprove: "Haan, wahi hain",
};
