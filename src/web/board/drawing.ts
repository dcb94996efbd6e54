// One square, drawn from -1 to 1 each way. The colours match goti.css and the rules' diagrams.
// Gold and dots mean only that a square can be tapped. The last move has a ring, on paler felt.

import type { Colour } from "../wire/types.ts";
import { type Appearance, isLastMove } from "./appearance.ts";

export type Pen = CanvasRenderingContext2D;

/** How a goti lies at one moment of landing or turning over. */
export interface Pose {
  side: Colour;
  width?: number;
  height?: number;
  /** Its square is lit, to show which gotis a move takes. */
  lit?: boolean;
}

const GOTI_RADIUS = 0.84;
const GOLD = "#ffd970";
const FELT = { plain: "#1c7d66", lit: "#3a9a7e", last: "#6cc2a3" };
const LAST_RING = "#f0482a";
const SIDES = {
  kaala: { face: "#211d27", ring: "#64616a" },
  safed: { face: "#fffaf0", ring: "#e1ccaa" },
};

export function drawSquare(pen: Pen, square: Appearance, pose?: Pose): void {
  const { goti, hint, mark, pointed, faint } = square;
  const felt = isLastMove(square) ? FELT.last : pose?.lit ? FELT.lit : FELT.plain;
  pen.fillStyle = pointed ? GOLD : felt;
  pen.fillRect(-1, -1, 2, 2);
  if (pointed) {
    pen.fillStyle = felt;
    pen.fillRect(-0.86, -0.86, 1.72, 1.72);
  }
  if (goti) {
    if (faint) pen.globalAlpha = 0.25;
    if (pose) pen.scale(pose.width ?? 1, pose.height ?? 1);
    drawGoti(pen, pose?.side ?? goti);
    if (mark === "last") ring(pen, LAST_RING, 0.69, 0.15);
  } else if (hint) {
    drawHint(pen, hint);
  }
}

/** A legal move is a gold spark for either side, so that it cannot be taken for a goti. */
function drawHint(pen: Pen, { kind, colour }: NonNullable<Appearance["hint"]>): void {
  if (kind === "dot") {
    disc(pen, "rgba(255, 217, 112, 0.55)", 0.13);
  } else if (kind === "invitation") {
    disc(pen, "rgba(255, 217, 112, 0.2)", 0.44);
    disc(pen, GOLD, 0.22);
  } else {
    pen.globalAlpha = kind === "pressed" ? 0.85 : 0.55;
    disc(pen, SIDES[colour].face, GOTI_RADIUS);
    pen.globalAlpha = 1;
    if (kind === "preview") ring(pen, GOLD, 0.89, 0.09, [0.2, 0.15]);
  }
}

function drawGoti(pen: Pen, side: Colour): void {
  disc(pen, "rgba(0, 0, 0, 0.3)", GOTI_RADIUS + 0.05, 0.05);
  disc(pen, SIDES[side].face, GOTI_RADIUS);
  ring(pen, SIDES[side].ring, GOTI_RADIUS * 0.755, 0.06);
}

function disc(pen: Pen, colour: string, radius: number, down = 0): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(0, down, radius, 0, 2 * Math.PI);
  pen.fill();
}

function ring(
  pen: Pen,
  colour: string,
  radius: number,
  width: number,
  dashes: number[] = [],
): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.stroke();
}
