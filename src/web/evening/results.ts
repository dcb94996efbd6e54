// A podium as lines for a chat, and as rows for a spreadsheet.

import { opposite } from "../board/squares.ts";
import { type NamedPlace, namedPlaces } from "../ui/Podium.tsx";
import type { Pairing, PersonId, Podium } from "../wire/types.ts";
import { inHalves } from "../words/halves.ts";
import { dateLocale, t } from "../words/index.ts";

type Cell = string | number | null | undefined;

const ROUND_COLUMNS = ["opponent", "colour", "roundScore", "margin"] as const;

export function resultsText(podium: Podium, roomName?: string | null): string {
  const date = new Date(podium.ended_at).toLocaleDateString(dateLocale(), { dateStyle: "long" });
  const lines = namedPlaces(podium).map(({ place, name, figure, detail, record }) => {
    const note = detail ?? record;
    return `${place}. ${name}: ${inHalves(figure)}${note ? ` (${note})` : ""}`;
  });
  return [`${roomName ?? "Palat Do"} · ${date}`, ...lines].join("\n");
}

/** A row for each person under one heading, so that the whole sheet can be sorted. */
export function resultsTable(podium: Podium): Cell[][] {
  const places = namedPlaces(podium);
  const rounds = podium.rounds ?? [];
  const columns = (["place", "name", "score", "wins", "draws", "losses", "points"] as const).filter(
    (column) => places.some((one) => one[column] != null),
  );
  const heading = [
    ...columns.map((column) => t(`results.column.${column}`)),
    ...rounds.flatMap((_, at) =>
      ROUND_COLUMNS.map((column) => t(`results.column.${column}`, { round: at + 1 })),
    ),
  ];
  const rows = places.map((one) => [
    ...columns.map((column) => one[column]),
    ...rounds.flatMap((round) => gameOf(one.person, round, places)),
  ]);
  return [heading, ...rows];
}

/** A cell for each of `ROUND_COLUMNS`. */
function gameOf(id: PersonId, round: Pairing[], places: NamedPlace[]): Cell[] {
  const pairing = round.find(({ kaala, safed }) => kaala === id || safed === id);
  if (!pairing) return ROUND_COLUMNS.map(() => null);
  const { score, margin } = pairing;
  if (pairing.safed === null) return [t("results.bye"), null, score?.kaala, null];
  const mine = pairing.kaala === id ? "kaala" : "safed";
  const theirs = opposite(mine);
  const opponent = places.find(({ person }) => person === pairing[theirs]);
  return [
    opponent?.name ?? t("common.someone"),
    t(`board.colour.${mine}`),
    score?.[mine],
    score && Math.sign(score[mine] - score[theirs]) * Math.abs(margin),
  ];
}
