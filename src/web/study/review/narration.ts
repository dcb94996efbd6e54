// What a review says. It names the gotis' colours, not people: "You" and long names fit no sentence.

import { opposite } from "../../board/squares.ts";
import type { Assessment, Colour, Ending, Frame, PlayedGame } from "../../wire/types.ts";
import { words as practiceWords } from "../../words/practice.ts";
import { words } from "../../words/review.ts";
import { hasOwnStart } from "../moves.ts";
import type { Said } from "../parts.tsx";
import type { Moment } from "./analysis.ts";
import { plyOf, type View } from "./view.ts";

interface Story {
  game: PlayedGame;
  frames: Frame[];
  assessments: Assessment[];
}

export function describe(view: View | null, story: Story): Said {
  switch (view?.kind) {
    case "no_moment":
      return describeNoMoment(story);
    case "played":
      return describeMistake(view.moment, story.game);
    case "better":
      return describeBetter(view.moment);
    case "search":
      return describeSearch(view);
    default:
      return describeMove(plyOf(view, story.frames.length - 1), story);
  }
}

/** What the board does not show of a game. */
export function notesOn({ moves, ending, auto_plies = [] }: PlayedGame): string[] {
  return [
    hasOwnStart(moves) ? words.ownStart : [],
    ending ? howItEnded(ending) : [],
    auto_plies.length ? words.appPlayed(auto_plies.map((ply) => ply + 1)) : [],
  ].flat();
}

function howItEnded({ reason, winner }: Ending): string {
  if (reason === "agreed") return winner ? words.ended.agreedWin(winner) : words.ended.agreed;
  return reason === "void" || !winner ? words.ended.void : words.ended[reason](opposite(winner));
}

const isApps = ({ auto_plies }: PlayedGame, ply: number): boolean =>
  auto_plies?.includes(ply) ?? false;

const leader = (lead: number): Colour => (lead > 0 ? "kaala" : "safed");

function describeMove(ply: number, { game, frames, assessments }: Story): Said {
  const { last, passed, turn, counts } = frames[ply] as Frame;
  const by = frames[ply - 1]?.turn;
  const mover = by && (isApps(game, ply - 1) ? words.appFor(by) : practiceWords.side[by]);
  const title = mover ? `${words.move(ply)}: ${mover}, ${last}` : words.startingPosition;
  const standing = turn ? outlook(assessments[ply]) : result(counts.kaala - counts.safed);
  return { title, text: `${passed ? practiceWords.sidePassed(passed) : ""} ${standing}`.trim() };
}

function result(lead: number): string {
  return lead === 0 ? practiceWords.drawn : words.wonBy(leader(lead), Math.abs(lead));
}

function outlook(assessment: Assessment | undefined): string {
  if (!assessment) return "";
  const { lead, exact } = assessment;
  const gotis = Math.round(Math.abs(lead));
  if (exact) return gotis === 0 ? words.exactDraw : words.exactLead(leader(lead), gotis);
  return gotis === 0 ? words.aboutLevel : words.aboutAhead(leader(lead), gotis);
}

function describeNoMoment({ game, assessments }: Story): Said {
  if (!game.ending) return { title: words.noMomentTitle, text: words.noMoment };
  const standing = outlook(assessments[assessments.length - 1]);
  return { title: howItEnded(game.ending), text: `${words.noMoveDecided} ${standing}` };
}

function describeMistake({ ply, by, played, reason }: Moment, game: PlayedGame): Said {
  const facts = { by, other: opposite(by), played };
  // Each code's sentence takes that code's own details, which TypeScript cannot follow.
  const text = isApps(game, ply)
    ? words.appsMistake(by, played)
    : words.reason[reason.code]({ ...facts, ...reason } as never);
  return { title: words.momentAt(ply + 1), text };
}

function describeBetter({ by, better, played, loss, exact }: Moment): Said {
  const gain = exact ? words.exactGain : words.aboutGain;
  return { title: words.insteadOf(better, played), text: gain(by, Math.round(loss)) };
}

function describeSearch({ moment, attempt }: Extract<View, { kind: "search" }>): Said {
  if (!attempt) return { title: words.findBetter, text: words.findIt(moment.by, moment.played) };
  const square = attempt.after.last ?? "";
  if (!attempt.verdict) return { title: square, text: words.analysing };
  const title = attempt.verdict === "best" ? words.foundIt : words.notYet;
  return { title, text: words.verdict[attempt.verdict](square, moment.played) };
}
