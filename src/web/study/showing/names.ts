// A shared game's names travel in its link's fragment, which no server sees.

import { COLOURS, whoHasMore } from "../../board/squares.ts";
import { nameInSentence } from "../../state/names.ts";
import { gotisOn } from "../../state/narration.ts";
import { NAME_GRAPHEMES } from "../../wire/limits.ts";
import type { ByColour, PlayedGame } from "../../wire/types.ts";
import { t } from "../../words/index.ts";

/** Anyone can write a link. A visible character may be several of these. */
const MOST_CHARACTERS = 4 * NAME_GRAPHEMES;

const bare = (name: string): string => name.replace(/[\u202a-\u202e\u2066-\u2069]/g, "").trim();

/** It ends with a letter, since a chat app leaves closing punctuation out of a link. */
export function namesFragment({ kaala, safed }: ByColour<string>): string {
  return `#${new URLSearchParams({ kaala: bare(kaala), safed: bare(safed) })}&show`;
}

export function namesInFragment(fragment: string): ByColour<string> | null {
  const parts = new URLSearchParams(fragment.slice(1));
  const [kaala, safed] = COLOURS.map((colour) =>
    [...bare(parts.get(colour) ?? "")].slice(0, MOST_CHARACTERS).join(""),
  );
  return kaala && safed ? { kaala, safed } : null;
}

/** `board` is the game's last. */
export function titleOf({ ending }: PlayedGame, board: string, names: ByColour<string>): string {
  if (ending?.reason === "void") return t("result.gameVoid");
  const winner = ending ? ending.winner : whoHasMore(gotisOn(board));
  return winner ? t("result.wins", { name: nameInSentence(names[winner]) }) : t("result.gameDrawn");
}
