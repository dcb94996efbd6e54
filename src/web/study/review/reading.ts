// Puts into words what the reader of pasted games found.

import type { Reading, TranscriptError } from "../../wire/types.ts";
import { words } from "../../words/review.ts";

const LEFT_OUT_SHOWN = 4;

/** People's text cannot turn the words around it right-to-left. */
const quoted = (text: string): string => `“\u2068${text}\u2069”`;

export function explainFault({ cause, move_number, text }: TranscriptError): string {
  const fault = words.fault[cause];
  return text ? `${words.move(move_number)}, ${quoted(text)}: ${fault}` : fault;
}

/** One sentence, or none if nothing was left out. */
export function leftOutNote({ left_out }: Reading): string[] {
  const shown = left_out.slice(0, LEFT_OUT_SHOWN).map(quoted);
  return shown.length ? [words.leftOut(shown.join(", "), left_out.length - shown.length)] : [];
}
