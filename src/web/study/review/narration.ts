// What a review says. It names the gotis' colours, not people: "You" and long names fit no sentence.

import { opposite } from "../../board/squares.ts";
import type {
  Assessment,
  Colour,
  Ending,
  Frame,
  Mistake,
  PlayedGame,
  Worths,
} from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import type { CaptionText } from "../Caption.tsx";
import { hasOwnStart } from "../moves.ts";
import type { Analysis } from "./analysis.ts";
import { plyOf, type View } from "./view.ts";

interface ReviewedGame {
  game: PlayedGame;
  frames: Frame[];
  analysis: Analysis;
}

export function describe(view: View | null, reviewed: ReviewedGame): CaptionText {
  if (view?.kind === "no_moment") return describeNoMoment(reviewed);
  const ply = plyOf(view, reviewed.frames.length - 1);
  const mistake = reviewed.analysis.mistakes.find((one) => one.ply + 1 === ply);
  return mistake ? describeMistake(mistake, reviewed) : describeMove(ply, reviewed);
}

export function explainWorths(who: Colour, worths: Worths | null): string {
  if (!worths) return t("review.analysing");
  return t(worths.exact ? "review.exactWorths" : "review.aboutWorths", { who });
}

/** What the board does not show of a game. */
export function notesOn({ moves, ending, auto_plies = [] }: PlayedGame): string[] {
  return [
    hasOwnStart(moves) ? t("review.ownStart") : [],
    ending ? howItEnded(ending) : [],
    auto_plies.length
      ? t("review.appPlayed", {
          count: auto_plies.length,
          moves: auto_plies.map((ply) => ply + 1).join(", "),
        })
      : [],
  ].flat();
}

function howItEnded({ reason, winner }: Ending): string {
  if (reason === "recorded") return t("review.ended.recorded", { winner: winner ?? "nobody" });
  if (reason === "agreed")
    return winner ? t("review.ended.agreedWin", { winner }) : t("review.ended.agreed");
  return reason === "void" || !winner
    ? t("review.ended.void")
    : t(`review.ended.${reason}`, { loser: opposite(winner) });
}

const wasAutoPlayed = ({ auto_plies }: PlayedGame, ply: number): boolean =>
  auto_plies?.includes(ply) ?? false;

const leader = (lead: number): Colour => (lead > 0 ? "kaala" : "safed");

function describeMove(ply: number, { game, frames, analysis }: ReviewedGame): CaptionText {
  const { last, passed, turn, counts } = frames[ply] as Frame;
  const by = frames[ply - 1]?.turn;
  const mover =
    by &&
    (wasAutoPlayed(game, ply - 1) ? t("review.appFor", { colour: by }) : t(`board.side.${by}`));
  const title = mover
    ? `${t("review.move", { number: ply })}: ${mover}, ${last}`
    : t("review.startingPosition");
  const result = game.ending ? howItEnded(game.ending) : finalResult(counts.kaala - counts.safed);
  const standing = turn ? whoIsAhead(analysis.assessments[ply]) : result;
  return {
    title,
    text: `${passed ? t("practice.sidePassed", { colour: passed }) : ""} ${standing}`.trim(),
  };
}

function finalResult(lead: number): string {
  return lead === 0
    ? t("practice.drawn")
    : t("review.wonBy", { who: leader(lead), gotis: Math.abs(lead) });
}

function whoIsAhead(assessment: Assessment | undefined): string {
  if (!assessment) return "";
  const { lead, exact } = assessment;
  const gotis = Math.round(Math.abs(lead));
  if (exact)
    return gotis === 0
      ? t("review.exactDraw")
      : t("review.exactLead", { who: leader(lead), gotis });
  return gotis === 0
    ? t("review.aboutLevel")
    : t("review.aboutAhead", { who: leader(lead), gotis });
}

function describeNoMoment({ game, frames, analysis: { assessments } }: ReviewedGame): CaptionText {
  const toMove = frames.length === 1 && frames[0]?.turn;
  if (toMove)
    return { title: t("review.toMove", { colour: toMove }), text: whoIsAhead(assessments[0]) };
  if (!game.ending) return { title: t("review.noMomentTitle"), text: t("review.noMoment") };
  const standing = whoIsAhead(assessments[assessments.length - 1]);
  return { title: howItEnded(game.ending), text: `${t("review.noMoveDecided")} ${standing}` };
}

function describeMistake(mistake: Mistake, { game, analysis }: ReviewedGame): CaptionText {
  const { ply, by, played, exact } = mistake;
  const [number, gotis] = [ply + 1, Math.round(mistake.loss)];
  const title =
    ply === analysis.moment?.ply
      ? t("review.momentAt", { number })
      : `${t("review.move", { number })}: ${t(`review.grade.${mistake.grade}`)}`;
  if (wasAutoPlayed(game, ply)) return { title, text: t("review.appsMistake", { by, played }) };
  const cost = t(exact ? "review.exactCost" : "review.aboutCost", { gotis });
  return { title, text: `${whyItWasAMistake(mistake)} ${cost}` };
}

function whyItWasAMistake({ by, played, reason }: Mistake): string {
  switch (reason.code) {
    case "gave_corner":
    case "beside_corner":
      return t(`review.reason.${reason.code}`, { by, played, corner: reason.corner });
    case "opened_moves":
      return t("review.reason.opened_moves", { by, played, ...reason });
    case "flipped_too_many":
      return t("review.reason.flipped_too_many", { by, played, ...reason });
    default:
      return t(`review.reason.${reason.code}`, { by, played });
  }
}
