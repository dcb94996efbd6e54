/** A sentence that changes each second, until a moment on `performance.now()`. */
export interface Ticking {
  until: number;
  say: (secondsLeft: number) => string;
}

export type Words = string | Ticking;

/** The one thing to do. Where there is only waiting, its words take the button's place. */
export interface Action {
  kind: "queue" | "ready" | "play_on" | "play_again" | "next_round" | "wait";
  label: string;
  detail?: Words;
}

/** All that the screen says of the room at one moment. */
export interface Story {
  scene: "offline" | "alone" | "waiting" | "ready" | "playing" | "counting" | "result";
  headline: string;
  line: Words;
  /** Neither a notice nor a remark may take the line's place. */
  isPressing?: boolean;
  /** It is the reader's turn, or they have yet to tap Ready. */
  needsReader?: boolean;
  action?: Action;
}
