// Puts into words what the reader of pasted games found.

import type { Reading, TranscriptError } from "../../wire/types.ts";
import { t } from "../../words/index.ts";

const LEFT_OUT_SHOWN = 4;

/** People's text cannot turn the words around it right-to-left. */
const quoted = (text: string): string => `“\u2068${text}\u2069”`;

export function explainFault({ cause, move_number, text }: TranscriptError): string {
  const fault = t(`paste.fault.${cause}`);
  return text ? `${t("review.move", { number: move_number })}, ${quoted(text)}: ${fault}` : fault;
}

/** One sentence, or none if nothing was left out. */
export function leftOutNote({ left_out }: Reading): string[] {
  const shown = left_out.slice(0, LEFT_OUT_SHOWN).map(quoted);
  if (shown.length === 0) return [];
  const [pieces, more] = [shown.join(", "), left_out.length - shown.length];
  return [more ? t("paste.leftOutAndMore", { pieces, more }) : t("paste.leftOut", { pieces })];
}
