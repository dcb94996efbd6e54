// Standings or a podium, as a picture for the family's chat. Everyone is on it.

import type { PersonId } from "../wire/types.ts";
import { inHalves } from "../words/halves.ts";
import { dateLocale } from "../words/index.ts";
import { faceOf, tintOf } from "./faces.ts";
import { MEDALS } from "./medals.ts";
import {
  disc,
  drawGarland,
  finish,
  INK,
  MAROON,
  newPage,
  type Pen,
  type Picture,
  SOFT,
  WIDTH,
  write,
} from "./picture-paper.ts";

interface ScoreRow {
  id: PersonId;
  name: string;
  rank: number;
  points: number;
  /** Goes under the name, in a row of full size. */
  detail?: string;
}

export interface Scores {
  roomName?: string | null;
  title: string;
  /** Milliseconds from the Unix epoch. */
  at: number;
  rows: ScoreRow[];
  /** Lines under the rows. */
  notes?: string[];
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const MARGIN = 50;
const GUTTER = 10;
const TOP = 380;
const ROW = 140;
const SMALL_ROW = 70;
const NOTE = 70;
const FOOT = 110;
const MOST_IN_ONE_COLUMN = 12;
const MOST_IN_TWO_COLUMNS = 43;
/** Where each row goes. In a crowd, those after the medals are small and run down in columns. */
export function boxesFor(count: number): Box[] {
  const large = count <= MOST_IN_ONE_COLUMN ? count : MEDALS.length;
  const columns = count <= MOST_IN_TWO_COLUMNS ? 2 : 3;
  const inAColumn = Math.ceil((count - large) / columns);
  const full = WIDTH - 2 * MARGIN;
  const pitch = (full + GUTTER) / columns;
  return Array.from({ length: count }, (_, at) => {
    if (at < large) return { left: MARGIN, top: TOP + at * ROW, width: full, height: ROW };
    return {
      left: MARGIN + Math.floor((at - large) / inAColumn) * pitch,
      top: TOP + large * ROW + ((at - large) % inAColumn) * SMALL_ROW,
      width: pitch - GUTTER,
      height: SMALL_ROW,
    };
  });
}

export async function drawScores(scores: Scores): Promise<Picture> {
  const { rows, notes = [] } = scores;
  const boxes = boxesFor(rows.length);
  const bottom = Math.max(TOP, ...boxes.map(({ top, height }) => top + height));
  const pen = newPage(bottom + notes.length * NOTE + FOOT);
  drawHeading(pen, scores);
  for (const [at, row] of rows.entries()) drawRow(pen, row, boxes[at] as Box);
  for (const [at, note] of notes.entries()) {
    write(pen, note, WIDTH / 2, bottom + (at + 0.8) * NOTE, "38px system-ui", INK, "center");
  }
  return finish(pen);
}

function drawHeading(pen: Pen, { roomName, title, at }: Scores): void {
  drawGarland(pen);
  const font = `bold ${roomName ? 84 : 120}px Georgia, serif`;
  write(pen, roomName ?? "Palat Do", WIDTH / 2, 180, font, MAROON, "center");
  const date = new Date(at).toLocaleDateString(dateLocale(), { dateStyle: "long" });
  write(pen, `${title} · ${date}`, WIDTH / 2, 290, "42px system-ui", SOFT, "center");
}

/** A small row is a large one at a smaller scale. */
function drawRow(pen: Pen, row: ScoreRow, { left, top, width, height }: Box): void {
  const { id, name, rank, points } = row;
  const scale = height / ROW;
  const [right, middle] = [width / scale, ROW / 2];
  const detail = height === ROW && row.detail;
  pen.setTransform(scale, 0, 0, scale, left, top);
  pen.fillStyle = rank === 1 ? "#ffe2a3" : "#ffffff";
  pen.fillRect(0, 7, right, ROW - 14);
  write(pen, MEDALS[rank - 1] ?? `${rank}`, 55, middle, "bold 56px system-ui", SOFT, "center", 90);
  disc(pen, 155, middle, 46, tintOf(id));
  write(pen, faceOf(id), 155, middle + 3, "54px system-ui", INK, "center");
  const nameAt = detail ? middle - 22 : middle;
  write(pen, name, 220, nameAt, "bold 48px system-ui", INK, "left", right - 360);
  if (detail) write(pen, detail, 220, middle + 32, "32px system-ui", SOFT, "left");
  write(pen, inHalves(points), right - 20, middle, "bold 64px system-ui", MAROON, "right", 110);
  pen.resetTransform();
}
