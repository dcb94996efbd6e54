// What a review says. It names colours, not people: "You" and long names fit no sentence.

import { opposite } from "../../board/squares.ts";
import type { Assessment, Frame, PalatMoment } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { words } from "../../words/review.ts";

interface CaptionText {
  title: string;
  text: string;
}

export function describeMove(frames: Frame[], ply: number, assessment?: Assessment): CaptionText {
  const { last, passed, turn, counts } = frames[ply] as Frame;
  const by = frames[ply - 1]?.turn;
  const title =
    by && last ? `${words.move(ply)}: ${t.colour[by]}, ${last}` : words.startingPosition;
  const standing = turn ? assessment && outlook(assessment) : result(counts.kaala - counts.safed);
  return {
    title,
    text: [passed && t.passed(t.colour[passed]), standing].filter(Boolean).join(" "),
  };
}

const leader = (lead: number): string => t.colour[lead > 0 ? "kaala" : "safed"];

function result(lead: number): string {
  return lead === 0 ? t.gameDrawn : words.wonBy(leader(lead), Math.abs(lead));
}

function outlook({ lead, exact }: Assessment): string {
  const gotis = Math.round(Math.abs(lead));
  if (exact) return gotis === 0 ? words.exactDraw : words.exactLead(leader(lead), gotis);
  return gotis === 0 ? words.aboutLevel : words.aboutAhead(leader(lead), gotis);
}

export function describeMoment(moment: PalatMoment | null, move: "played" | "better"): CaptionText {
  if (!moment) return { title: words.noMomentTitle, text: words.noMoment };
  const { ply, by, better, played, loss, exact } = moment;
  if (move === "played") return { title: words.momentAt(ply + 1), text: why(moment) };
  const gain = exact ? words.exactGain : words.aboutGain;
  return { title: words.insteadOf(better, played), text: gain(t.colour[by], Math.round(loss)) };
}

function why({ by, played, better, reason }: PalatMoment): string {
  const facts = { who: t.colour[by], other: t.colour[opposite(by)], played, better };
  // Each code's sentence takes that code's own details, which TypeScript cannot follow.
  return words.reason[reason.code]({ ...facts, ...reason } as never);
}
