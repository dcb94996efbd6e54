import { CODE_LENGTH, ROOM_LIFE_MS } from "../../wire/limits.ts";
import { DAY_MS } from "../units.ts";

export default {
  // Home
  tagline: "Apni mandli ke saath Reversi. Do khelein, baaki maze lein!",
  makeRoom: "Naya room banayein",
  haveACode: "Room ka code hai?",
  go: "Chalein",
  yourRooms: "Aapke room",
  noLogin: "Bilkul free. Na login, na install, na ads.",
  trouble: {
    bad_code: `Code mein ${CODE_LENGTH} akshar ya ank hote hain (U nahi hota), jaise 7K3M Q9XD.`,
    no_such_room: "Is code ka koi room nahi mila. Ek baar code jaanch lijiye.",
    rate_limited: "Bahut koshishein ho gayin. Ek minute baad dobara aazmaiye.",
    unavailable:
      "Server mein dikkat hai, ya aaj ki free limit poori ho gayi. Thodi der baad koshish kijiye.",
    offline: "Internet nahi chal raha. Jaanch kar phir koshish kijiye.",
    no_answer:
      "Server se jawab nahi aaya. Shayad woh vyast hai, ya signal kamzor hai. Phir koshish kijiye.",
  },
  noPageTitle: "Yeh page nahi mila",
  noPageText: "Shayad link adhoora reh gaya.",

  // Getting in
  roomCalled: (code: string): string => `Room ${code}`,
  whoseRoom: (host: string): string => `${host} ka room`,
  peopleInside: (count: number): string => `Andar ${count} ${count > 1 ? "log" : "saathi"} hain`,
  nobodyInside: "Abhi andar koi nahi hai",
  chooseFace: "Apna chehra chunein",
  neverPlayed: "Pehli baar? Ek minute mein seekhein",
  yourName: "Aapka naam",
  join: "Andar aaiye",
  joining: "Jud rahe hain…",
  noRoomTitle: "Yeh room nahi mila",
  noRoomText: `Link adhoora ho sakta hai, ya room ${ROOM_LIFE_MS / DAY_MS} din khaali rehkar band ho gaya. Naya link maangiye, ya apna room banaiye.`,
  removedTitle: "Aap ab is room mein nahi hain",
  lineDown: "Connection toot gaya. Dobara jod rahe hain…",
  serverTrouble: "Server mein dikkat hai ya aaj ki limit poori. Koshish jaari hai…",
  notSent: "Abhi connection nahi hai. Judte hi phir tap kijiye.",

  // Getting a place back
  claimTitle: "Apni jagah wapas lein",
  beenHereHint: "Pehle yahan aa chuke hain? Wahi naam likhiye jo tab likha tha.",
  iAm: (name: string): string => `Main hi ${name} hoon`,
  thatIsMe: "Haan, main hoon",
  claimWaiting: "Room mein poochh liya hai. Haan ka intezaar hai.",
  claimAwaitsAnyone: "Abhi koi nahi hai. Jo bhi aayega, usse poochh lenge.",
  claimAwaitsWitness: "Aapko pehchanne wala koi aaye, to usse poochh lenge.",
  stopAsking: "Rehne dein",
};
