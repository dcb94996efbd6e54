// A finished game, as a picture. The score is large enough to read in a chat's thumbnail.

import type { ByColour, Colour, PersonId } from "../wire/types.ts";
import { faceOf, tintOf } from "./faces.ts";
import {
  disc,
  drawGarland,
  finish,
  INK,
  MAROON,
  newPage,
  type Pen,
  type Picture,
  WIDTH,
  write,
} from "./picture-paper.ts";

export interface ShownGame {
  title: string;
  board: string;
  names: ByColour<string>;
  gotis: ByColour<number>;
  players?: ByColour<PersonId>;
}

const HEIGHT = 1440;
const SQUARE = 100;
const BOARD_LEFT = (WIDTH - 8 * SQUARE) / 2;
const BOARD_TOP = 520;
const FRAME = 20;
const GOTIS = { kaala: "#211d27", safed: "#fffaf0" };

export function drawGame(game: ShownGame): Promise<Picture> {
  const pen = newPage(HEIGHT);
  drawGarland(pen);
  write(pen, game.title, WIDTH / 2, 150, "bold 84px system-ui", MAROON, "center");
  drawSide(pen, game, "kaala", WIDTH / 4);
  drawSide(pen, game, "safed", (3 * WIDTH) / 4);
  drawBoard(pen, game.board);
  return finish(pen);
}

function drawSide(pen: Pen, { names, gotis, players }: ShownGame, colour: Colour, x: number): void {
  if (players) {
    disc(pen, x - 105, 310, 70, tintOf(players[colour]));
    write(pen, faceOf(players[colour]), x - 105, 316, "84px system-ui", INK, "center");
  }
  const gotiX = players ? x + 80 : x;
  disc(pen, gotiX, 310, 94, INK);
  disc(pen, gotiX, 310, 89, GOTIS[colour]);
  const ink = colour === "kaala" ? GOTIS.safed : GOTIS.kaala;
  write(pen, `${gotis[colour]}`, gotiX, 316, "bold 112px system-ui", ink, "center", 150);
  write(pen, names[colour], x, 450, "bold 56px system-ui", INK, "center", WIDTH / 2 - 50);
}

function drawBoard(pen: Pen, board: string): void {
  const side = 8 * SQUARE + 2 * FRAME;
  pen.fillStyle = "#631f16";
  pen.fillRect(BOARD_LEFT - FRAME, BOARD_TOP - FRAME, side, side);
  for (const [at, letter] of [...board].entries()) {
    const [left, top] = [BOARD_LEFT + (at % 8) * SQUARE, BOARD_TOP + (at >> 3) * SQUARE];
    pen.fillStyle = "#1c7d66";
    pen.fillRect(left + 1, top + 1, SQUARE - 2, SQUARE - 2);
    const goti = letter === "k" ? GOTIS.kaala : letter === "s" && GOTIS.safed;
    if (goti) disc(pen, left + SQUARE / 2, top + SQUARE / 2, 0.42 * SQUARE, goti);
  }
}
