import type hinglish from "../hi-Latn/people.ts";

export default {
  // Another phone or browser
  otherPhone: "दूसरे फ़ोन या ब्राउज़र पर खेलें",
  otherPhoneText: "निजी लिंक से आपका नाम, सीट और अंक वहाँ भी पहुँच जाएँगे। यह ब्राउज़र भी चलता रहेगा।",
  makeLink: "निजी लिंक बनाएँ",
  notAnInvitation: "सिर्फ़ आपके लिए। यह न्योता नहीं है।",
  becomesYou: (name: string): string => `जो भी इसे खोलेगा, ${name} बनकर खेलेगा। इसे किसी ग्रुप में न भेजें।`,
  privateLink: "आपका निजी लिंक",
  privateQr: "आपका निजी QR कोड",
  worksOnce: (minutes: number): string => `यह अगले ${minutes} मिनट में, सिर्फ़ एक बार चलेगा।`,
  mergeTitle: "क्या यह आपका अपना निजी लिंक है?",
  mergeText: (name: string, points: number): string =>
    `आप यहाँ पहले से ${name} हैं, और आपके ${points} अंक हैं। इस लिंक से आप वही बन जाएँगे जिन्होंने इसे बनाया है, और ये अंक हमेशा के लिए उनके हो जाएँगे। लिंक आपने खुद बनाया हो, तभी आगे बढ़ें।`,
  mergeYes: "हाँ, मैंने बनाया है",

  // A person's browsers
  yourBrowsers: "आपके ब्राउज़र",
  thisBrowser: "यही वाला",
  openNow: "दूसरा, अभी खुला है",
  notOpen: "दूसरा, अभी बंद है",
  firstBrowser: "सबसे पहला",
  byLink: "निजी लिंक से",
  approvedBy: (name: string): string => `${name} की मंज़ूरी से`,
  newByLink: "आपके निजी लिंक से नया ब्राउज़र जुड़ा है।",
  newApproved: (name: string): string => `${name} ने आपके नाम से नया ब्राउज़र जोड़ा है।`,
  itIsMine: "मेरा है",
  putOut: "हटाएँ",
  putOutTitle: "वह ब्राउज़र हटा दें?",
  putOutText: "वह फिर आपके नाम से नहीं खेल पाएगा। सीट और अंक आपके पास ही रहेंगे।",
  putOutYes: "हाँ, हटाएँ",
  checkChanges: "हटा दिया। उसने सेटिंग बदली या किसी को हटाया तो नहीं?",
  check: "देखें",
  notHostAnyMore: "हटा दिया। अभी होस्ट कोई और है।",

  // Asking to be an earlier person
  areYou: (name: string, points: number): string => `क्या आप पहले वाले ${name} हैं (${points} अंक)?`,
  isItThem: (name: string): string => `नए ब्राउज़र पर सच में ${name} हैं?`,
  isAskerThem: (asker: string, earlier: string): string => `नए ब्राउज़र पर ${asker} ही ${earlier} हैं?`,
  claimApprove: "हाँ",

  // The host's role
  handOver: "होस्ट बनाएँ",
  handOverText: (name: string): string => `इसके बाद आपकी जगह ${name} होस्ट होंगे।`,
  handOverYes: "हाँ, बनाएँ",
  takeHost: "फिर से होस्ट बनें",
  nextHost: "जाने से पहले किसी को होस्ट बनाएँगे?",
  stayHost: "नहीं, होस्ट मैं ही रहूँ",

  // Removing, and undoing it
  managePeople: "किसी को होस्ट बनाएँ या हटाएँ",
  absent: "जो अभी यहाँ नहीं हैं",
  removed: "हटाए गए लोग",
  remove: "रूम से हटाएँ",
  removeAbsent: "हटाएँ",
  removeText: (name: string): string =>
    `${name} अंदर नहीं आ पाएँगे। होस्ट की सेटिंग से आप उन्हें वापस ले सकते हैं।`,
  removeVoids: "उनकी चलती बाज़ी रद्द हो जाएगी।",
  removeYes: "हाँ, हटाएँ",
  restore: "वापस लें",
} satisfies typeof hinglish;
