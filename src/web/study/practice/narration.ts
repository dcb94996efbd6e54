// What the caption says of a game on this phone.

import { opposite } from "../../board/squares.ts";
import type { Advice, ByColour, Colour } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { words } from "../../words/practice.ts";
import type { Said } from "../parts.tsx";
import { type LocalGame, type Position, winnerOf } from "./game.ts";

/** `me` is null for two on one phone. */
export function sideNames(me: Colour | null): ByColour<string> {
  if (!me) return words.side;
  const name = (colour: Colour): string => (colour === me ? t.you : words.computer);
  return { kaala: name("kaala"), safed: name("safed") };
}

export function describe(game: LocalGame): Said {
  const position = game.position.value;
  if (position.hint) return describeHint(position.hint);
  return game.slot === "together" ? betweenTwo(position) : againstComputer(position);
}

function describeHint({ square, reason }: Advice): Said {
  // Each code's sentence takes that code's own details, which TypeScript cannot follow.
  return { title: words.tryHere(square), text: words.advice[reason.code](reason as never) };
}

function betweenTwo({ now }: Position): Said {
  if (now.turn) {
    const text = now.passed ? words.sidePassed(now.passed) : now.last ? "" : words.takeTurns;
    return { title: words.sideToMove(now.turn), text };
  }
  const winner = winnerOf(now);
  const ahead = winner ?? "kaala";
  const text = `${now.counts[ahead]}–${now.counts[opposite(ahead)]}`;
  return { title: winner ? words.sideWins(winner) : words.drawn, text };
}

function againstComputer(position: Position): Said {
  const { now, colour } = position;
  if (now.turn) {
    const title = now.turn === colour ? words.yourTurn(colour) : words.thinking;
    return { title, text: lastTurn(position) };
  }
  const winner = winnerOf(now);
  return {
    title: !winner ? words.drawn : winner === colour ? words.youWon : words.youLost,
    text: words.finalScore(now.counts[colour], now.counts[opposite(colour)]),
  };
}

function lastTurn({ now, frames, colour }: Position): string {
  if (now.passed) return now.passed === colour ? t.youPassed : t.passed(words.computer);
  if (!now.last) return now.turn === colour ? t.tapADot : "";
  const byComputer = frames[frames.length - 2]?.turn !== colour;
  return byComputer
    ? t.played(words.computer, now.last, now.flipped.length)
    : words.youFlipped(now.flipped.length);
}
