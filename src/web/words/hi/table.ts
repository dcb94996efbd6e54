import { DRAW_POINTS, HOLD_MS, TIMEOUTS_TO_LOSE } from "../../wire/limits.ts";
import type hinglish from "../hi-Latn/table.ts";
import { SECOND_MS } from "../units.ts";

export default {
  // The board and the players
  board: "बोर्ड",
  emptySquare: "खाली",
  playable: "यहाँ चल सकते हैं",
  lastMove: "पिछली चाल",
  justFlipped: "अभी पलटी",
  players: "खिलाड़ी",
  emptySeat: "सीट खाली",
  heldFor: (seconds: number): string => `इंतज़ार: ${seconds}`,
  streak: (wins: number): string => `लगातार ${wins} जीत`,
  timeoutsUsed: (used: number): string => `${TIMEOUTS_TO_LOSE} में से ${used} बार समय खत्म`,
  secondsLeft: (seconds: number): string => `${seconds} सेकंड बाकी`,

  // The status line
  whoWillPlay: "कौन खेलेगा?",
  tapToPlay: "खेलना है? नीचे वाला बटन दबाइए।",
  waitingForOpponent: "एक और खिलाड़ी चाहिए",
  inviteSomeone: "किसी को खेलने के लिए बुलाइए।",
  yourGame: (goti: string): string => `आपकी बाज़ी! आपकी ${goti}`,
  tapReady: "शुरू करने के लिए तैयार दबाइए।",
  waitingFor: (name: string): string => `${name} का इंतज़ार`,
  aboutToStart: "बाज़ी शुरू होने वाली है",
  startsWhenReady: "दोनों के तैयार दबाते ही शुरू।",
  yourTurn: (colour: string): string => `आपकी बारी (${colour})`,
  turnOf: (name: string): string => `${name} की बारी`,
  tapADot: "किसी भी सुनहरे बिंदु पर टैप कीजिए। आपकी गोटी वहीं लगेगी।",
  trapALine: "उनकी गोटी को अपनी दो गोटियों के बीच फँसाइए।",
  blackStarts: "पहली चाल काली गोटी की है। फिर आपकी बारी।",
  coaching: [
    "आपकी दो गोटियों के बीच फँसी गोटियाँ पलटकर आपकी हो जाती हैं।",
    "लाइन सीधी हो या तिरछी, दोनों चलती हैं। आखिर में जिसकी गोटियाँ ज़्यादा, जीत उसी की।",
    "कोने की गोटी कभी नहीं पलटती। मौका मिले तो कोना ले लीजिए!",
  ],
  played: (name: string, square: string, flips: number): string =>
    `${name} की चाल ${square}: ${flips} ${flips === 1 ? "गोटी पलटी" : "गोटियाँ पलटीं"}`,
  bigFlip: (flips: number): string => `पलट दिया! एक साथ ${flips} गोटियाँ`,
  passed: (name: string): string => `${name} के पास चाल नहीं थी, इसलिए पास।`,
  youPassed: "आपके पास चाल नहीं थी, इसलिए पास।",
  autoPlayed: (name: string): string => `समय खत्म: ऐप ने ${name} की चाल चली।`,
  autoPlayedForYou: "समय खत्म: ऐप ने आपकी चाल चली।",
  nextTimeoutLoses: "एक बार और समय खत्म हुआ तो आप बाज़ी हार जाएँगे।",
  autoThenPass: (late: string, stuck: string): string =>
    `ऐप ने ${late} की चाल चली; ${stuck} का पास।`,
  seatHeld: (name: string): string => `${name} का नेट गया। सीट रुकी हुई है।`,
  paused: "खेल रुका है",
  playStopped: "खेल रुका हुआ है",
  winsByReturning: (name: string): string => `${name} लौट आएँ तो जीत उनकी।`,
  offersDraw: (name: string): string => `${name} ने ड्रॉ ऑफ़र किया है।`,
  youOffered: "आपने ड्रॉ ऑफ़र किया है।",
  offerEnded: "ड्रॉ का ऑफ़र खत्म हुआ। खेल जारी है।",
  notConnected: "कनेक्शन नहीं है",
  boardMayBeOld: "कनेक्शन आते ही बोर्ड ताज़ा हो जाएगा।",
  yourSeatHeld: `आपकी सीट ${HOLD_MS / SECOND_MS} सेकंड तक रुकी रहेगी।`,
  appPlaysMeanwhile: "तब तक ऐप आपकी चाल चलेगा।",
  readyAgain: "एक बार फिर तैयार दबाइए।",
  newOpponent: "सामने नए खिलाड़ी हैं। फिर से तैयार दबाइए।",
  opponentLeft: "सामने की सीट खाली हो गई। कोई बैठे तो फिर तैयार दबाइए।",
  calledToTable: "आपकी बाज़ी है! आकर तैयार दबाइए।",
  tapForSound: "🔈 आवाज़ चालू करने के लिए कहीं भी टैप कीजिए।",

  // What happened to the reader
  news: {
    seat_freed: "आप देर तक ऑफ़लाइन रहे, इसलिए सीट खाली कर दी गई।",
    sent_to_back: "समय पर तैयार नहीं दबा, इसलिए अब आप लाइन में सबसे पीछे हैं।",
    left_queue: "समय पर तैयार नहीं दबा, इसलिए आप लाइन से बाहर हैं।",
    place_taken: "आपके पीछे रूम भर गया, इसलिए लाइन में आपकी जगह नहीं रही।",
  },
  lostWhileAway: (opponent: string, points: number): string =>
    `आप ऑफ़लाइन थे, और बाज़ी ${opponent} ने जीत ली। आपको ${points} अंक मिले।`,
  wonWhileAway: (opponent: string, points: number): string =>
    `आप ऑफ़लाइन थे, फिर भी ${opponent} से बाज़ी आपने जीती। आपको ${points} अंक मिले।`,
  drewWhileAway: (opponent: string, points: number): string =>
    `आप ऑफ़लाइन थे, और ${opponent} से बाज़ी बराबर रही। आपको ${points} अंक मिले।`,
  voidWhileAway: "आप ऑफ़लाइन थे, और आपकी बाज़ी रद्द हो गई।",

  // Taps
  notStarted: "बाज़ी अभी शुरू नहीं हुई।",
  squareTaken: "यहाँ पहले से गोटी है। खाली जगह चुनिए।",
  tapAgain: "चलने के लिए वहीं दोबारा टैप कीजिए।",

  // Buttons under the board
  joinQueue: "मुझे खेलना है!",
  firstInLine: (name: string): string => `लाइन में पहले: ${name}`,
  youAreNext: "अगला नंबर आपका!",
  yourPlace: (place: number): string => `लाइन में नंबर ${place}`,
  ready: "तैयार",
  youAreReady: "आप तैयार हैं",
  youAreSeated: "सीट आपकी है",
  withdrawDraw: "वापस लें",
  acceptDraw: "मंज़ूर",
  acceptTitle: "बाज़ी ड्रॉ कर दें?",
  drawText: `ड्रॉ हुआ तो बाज़ी खत्म, और दोनों को ${DRAW_POINTS} अंक।`,
  acceptYes: "हाँ, मंज़ूर",
  more: "और",
  notifyMe: "मुझे बताएँ",
  willNotify: "आपकी बाज़ी आने पर सूचना मिलेगी।",

  // Results
  result: "नतीजा",
  wins: (name: string): string => `${name} की जीत!`,
  winsBy: (name: string, margin: number): string => `${name} की ${margin} गोटी से जीत!`,
  byGotis: (margin: number): string => `${margin} गोटी से।`,
  counting: "गिनती हो रही है…",
  nextPair: (one: string, other: string): string => `अगली बाज़ी: ${one} और ${other}`,
  youPlayNext: (opponent: string, goti: string): string => `अब आप (${goti}) और ${opponent}`,
  gameDrawn: "बराबरी!",
  gameVoid: "बाज़ी रद्द",
  equalCount: "दोनों की गोटियाँ बराबर।",
  reason: {
    count: (_loser: string): string => "ज़्यादा गोटियों से।",
    wipeout: (loser: string): string => `सफ़ाया! ${loser} की एक भी गोटी नहीं बची।`,
    resign: (loser: string): string => `${loser} ने हार मान ली।`,
    agreed: (_loser: string): string => "दोनों ने ड्रॉ मान लिया।",
    timeouts: (loser: string): string => `${loser} का समय लगातार ${TIMEOUTS_TO_LOSE} बार खत्म हुआ।`,
    dropped: (loser: string): string => `${loser} की समय पर वापसी नहीं हुई।`,
    void: (_loser: string): string => "बाज़ी अधूरी रही, किसी को अंक नहीं।",
  },
} satisfies typeof hinglish;
