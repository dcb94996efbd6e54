import {
  NAME_GRAPHEMES,
  PEOPLE_IN_VOICE,
  PEOPLE_PRESENT,
  ROOM_NAME_GRAPHEMES,
} from "../../wire/limits.ts";
import type { Refusal } from "../../wire/types.ts";

/** For refusals that only a faulty page earns. */
const TRY_AGAIN: string = "Yeh nahi ho paaya. Phir koshish kijiye.";

export default {
  refusal: {
    bad_message: TRY_AGAIN,
    too_large: TRY_AGAIN,
    binary: TRY_AGAIN,
    hello_first: TRY_AGAIN,
    bad_token: TRY_AGAIN,
    already_joined: TRY_AGAIN,
    signal_too_large: TRY_AGAIN,
    rate_limited: "Zara dheere! Ek pal ruk kar phir kijiye.",
    flooding: "Bahut zyada tap ho gaye, isliye connection kat gaya. Phir se andar aaiye.",
    no_such_room: "Yeh room nahi mila.",
    room_unreadable: "Yeh room abhi khul nahi raha. Kuch mitaya nahi gaya; baad mein phir aaiye.",
    reload: "Palat Do ka naya version aaya hai. Page dobara kholiye.",
    name_empty: "Apna naam to likhiye.",
    name_too_long: `Naam zara chhota rakhiye, ${NAME_GRAPHEMES} akshar tak.`,
    room_full: `Room mein ${PEOPLE_PRESENT} log ho gaye. Kisi ke jaane par phir aaiye.`,
    locked: "Host ne room par taala lagaya hai. Unse kholne ko kahiye.",
    removed: "Host ne aapko is room se hata diya hai.",
    too_many_tabs:
      "Yeh room aapke kai aur tabs mein khula hai. Yahan khelna ho to phir andar aaiye.",
    already_queued: "Aap pehle se line mein hain.",
    not_queued: "Aap line mein nahi hain.",
    in_game: "Pehle yeh baazi poori kijiye.",
    not_seated: "Aap abhi seat par nahi hain.",
    no_opponent: "Abhi doosri seat khaali hai.",
    already_ready: "Aap taiyaar hain.",
    stale: "Zara der ho gayi, khel aage badh chuka hai.",
    not_your_turn: "Abhi aapki baari nahi hai.",
    illegal_move: "Yahan se koi goti nahi palat-ti. Unki goti ko apni do ke beech phansaiye.",
    play_stopped: "Khel ruka hua hai.",
    already_offered: "Aap draw poochh chuke hain.",
    move_first: "Dobara draw poochhne se pehle ek chaal chaliye.",
    no_offer: "Draw ki baat ab khatam ho chuki hai.",
    not_host: "Yeh sirf host kar sakte hain.",
    not_allowed: "Yeh abhi nahi ho sakta.",
    no_such_person: "Woh abhi yahan nahi hain.",
    quiet: "Chup-chaap dekho chalu hai. Baazi ke baad jee bhar ke boliye!",
    not_claimable: "Woh abhi room mein hain. Pehle doosra browser band kijiye.",
    too_many_claims: "Kai log pehle se poochh rahe hain. Thodi der baad kijiye.",
    no_such_claim: "Is par faisla ho chuka hai.",
    claim_denied: "Room ne mana kar diya.",
    claim_lapsed: "Woh jagah ab maangi nahi ja sakti.",
    room_busy:
      "Is room mein bahut tezi se badlaav ho rahe hain. Thodi der mein phir koshish kijiye.",
    bad_pass: "Yeh private link istemaal ho chuka hai ya purana hai. Naya banaiye.",
    came_first:
      "Yeh browser room mein pehle aaya tha. Private link yahan banaiye aur doosre mein kholiye.",
    put_out: "Is browser ko bahar kar diya gaya hai. Ab yeh us naam se nahi juda hai.",
    no_such_browser: "Woh browser pehle hi hat chuka hai.",
    not_maker: "Yeh sirf room banane wale kar sakte hain.",
    room_name_too_long: `Room ka naam ${ROOM_NAME_GRAPHEMES} aksharon tak rakhiye.`,
    no_place_for_them: "Room bhara hai, isliye ve abhi nahi aa sakte.",
    voice_full: `Voice mein ${PEOPLE_IN_VOICE} log ho gaye. Aap dekh sakte hain aur wah bol sakte hain.`,
    not_in_voice: "Pehle voice se judiye.",
  } satisfies Record<Refusal, string>,
};
