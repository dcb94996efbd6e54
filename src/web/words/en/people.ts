import type hinglish from "../hi-Latn/people.ts";

export default {
  // Another phone or browser
  otherPhone: "Use another phone or browser",
  otherPhoneText:
    "A private link takes your name, seat and points there. This browser goes on working too.",
  makeLink: "Make my private link",
  notAnInvitation: "Only for you. This is not an invitation.",
  becomesYou: (name: string): string =>
    `Whoever opens it plays as ${name}. Never send it to a group.`,
  privateLink: "Your private link",
  privateQr: "Your private QR code",
  worksOnce: (minutes: number): string => `It works once, in the next ${minutes} min.`,
  mergeTitle: "Is this your own private link?",
  mergeText: (name: string, points: number): string =>
    `You are already here as ${name}, with ${points} points. The link makes you the person who made it, and gives them those points for good. Go on only if you made it yourself.`,
  mergeYes: "Yes, I made it",

  // A person's browsers
  yourBrowsers: "Your browsers",
  thisBrowser: "This one",
  openNow: "Another, open now",
  notOpen: "Another, not open now",
  firstBrowser: "your first",
  byLink: "by private link",
  approvedBy: (name: string): string => `approved by ${name}`,
  newByLink: "Your private link let in a new browser.",
  newApproved: (name: string): string => `${name} let a new browser in as you.`,
  itIsMine: "It is mine",
  putOut: "Put out",
  putOutTitle: "Put that browser out?",
  putOutText: "It will no longer be you. Your seat and points stay with you.",
  putOutYes: "Yes, put it out",
  checkChanges: "It is out. Did it change settings or remove anyone?",
  check: "Check",
  notHostAnyMore: "It is out. Someone else is the host now.",

  // Asking to be an earlier person
  areYou: (name: string, points: number): string =>
    `Are you the earlier ${name} (${points} points)?`,
  isItThem: (name: string): string => `Is this really ${name}, in a new browser?`,
  isAskerThem: (asker: string, earlier: string): string =>
    `Is ${asker} really ${earlier}, in a new browser?`,
  claimApprove: "Yes, it is",

  // The host's role
  handOver: "Make host",
  handOverText: (name: string): string => `${name} will be the host instead of you.`,
  handOverYes: "Yes, hand over",
  takeHost: "Be host again",
  nextHost: "Hand the room over before you go?",
  stayHost: "No, I stay the host",

  // Removing, and undoing it
  managePeople: "Hand over, or remove someone",
  absent: "Not here now",
  removed: "Removed",
  remove: "Remove from room",
  removeAbsent: "Remove",
  removeText: (name: string): string =>
    `${name} will be kept out. You can undo this in the host's panel.`,
  removeVoids: "Their game will end with no result.",
  removeYes: "Yes, remove",
  restore: "Let back in",
} satisfies typeof hinglish;
