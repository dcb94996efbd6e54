// What the caption says of a game on this phone.

import { opposite, whoHasMore } from "../../board/squares.ts";
import type { Advice, AdviceReason, ByColour, Colour } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import type { CaptionText } from "../Caption.tsx";
import type { LocalGame, Position } from "./game.ts";

/** `me` is null for two on one phone. */
export function sideNames(me: Colour | null): ByColour<string> {
  if (!me) return { kaala: t("board.side.kaala"), safed: t("board.side.safed") };
  const name = (colour: Colour): string =>
    colour === me ? t("common.you") : t("practice.computer");
  return { kaala: name("kaala"), safed: name("safed") };
}

export function describe(game: LocalGame): CaptionText {
  const position = game.position.value;
  if (position.hint) return describeHint(position.hint);
  return game.slot === "together" ? betweenTwo(position) : againstComputer(position);
}

function describeHint({ square, reason }: Advice): CaptionText {
  return { title: t("practice.tryHere", { square }), text: whyItIsGood(reason) };
}

function whyItIsGood(reason: AdviceReason): string {
  switch (reason.code) {
    case "counted": {
      const outcome = reason.margin > 0 ? "Win" : reason.margin < 0 ? "Loss" : "Draw";
      return t(`practice.advice.counted${outcome}`, { margin: Math.abs(reason.margin) });
    }
    case "fewest_replies":
      return t("practice.advice.fewest_replies", reason);
    case "flips_fewest":
      return t("practice.advice.flips_fewest", reason);
    default:
      return t(`practice.advice.${reason.code}`);
  }
}

function betweenTwo({ now }: Position): CaptionText {
  if (now.turn) {
    const text = now.passed
      ? t("practice.sidePassed", { colour: now.passed })
      : now.last
        ? ""
        : t("practice.takeTurns");
    return { title: t("practice.sideToMove", { colour: now.turn }), text };
  }
  const winner = whoHasMore(now.counts);
  const ahead = winner ?? "kaala";
  const text = `${now.counts[ahead]}–${now.counts[opposite(ahead)]}`;
  return { title: winner ? t("practice.sideWins", { colour: winner }) : t("practice.drawn"), text };
}

function againstComputer(position: Position): CaptionText {
  const { now, colour } = position;
  if (now.turn) {
    const title = now.turn === colour ? t("practice.yourTurn", { colour }) : t("practice.thinking");
    return { title, text: lastTurn(position) };
  }
  const winner = whoHasMore(now.counts);
  return {
    title: !winner
      ? t("practice.drawn")
      : winner === colour
        ? t("practice.youWon")
        : t("practice.youLost"),
    text: t("practice.finalScore", {
      yours: now.counts[colour],
      theirs: now.counts[opposite(colour)],
    }),
  };
}

function lastTurn({ now, frames, colour }: Position): string {
  if (now.passed)
    return now.passed === colour
      ? t("status.youPassed")
      : t("status.passed", { name: t("practice.computer") });
  if (!now.last) return now.turn === colour ? t("status.tapADot") : "";
  const byComputer = frames[frames.length - 2]?.turn !== colour;
  return byComputer
    ? t("status.played", {
        name: t("practice.computer"),
        square: now.last,
        flips: now.flipped.length,
      })
    : t("practice.youFlipped", { flips: now.flipped.length });
}
